import { catalogue } from "../text/catalogue.ts";

export const t = catalogue("controls", {
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  failed: "That did not work",
  retry: "Try again",
  home: "Go to the home page",
});
