import { catalogue } from "../text/catalogue.ts";

export const t = catalogue("cast", {
  "volunteer.role": "Volunteer",
  "volunteer.name": "A willing pair of hands",
  "volunteer.background": "Answered the call when nobody else was left to.",
  "volunteer.ability": "No special ability.",
});
