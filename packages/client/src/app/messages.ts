import { catalogue } from "../ui/text/catalogue.ts";

export const t = catalogue("app", {
  "missing.title": "This page is off the map",
  "missing.message": "Nothing lives at this address. Check that the whole link was copied.",
  "crash.title": "This screen failed",
  "crash.message": "Your games are kept on the server, so nothing is lost. Trying again reloads the page.",
});
