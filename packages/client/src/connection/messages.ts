import { catalogue } from "../ui/text/catalogue.ts";

export const t = catalogue("match", {
  broken: "Part of the game could not be loaded. Reload the page: nothing is lost.",
  offline: "You are offline. Try again when the connection is back.",
});
