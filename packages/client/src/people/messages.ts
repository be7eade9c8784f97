import { catalogue } from "../text/catalogue.ts";

export const t = catalogue("people", {
  name: "Your name",
  "name.hint": "What the others at the table will see. There is no password.",
  "name.missing": "Enter a name, so that the others know who you are.",
  profile: "You",
  "profile.open": "You are {{name}}",
  save: "Save",
});
