import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("page", {
  name: "Feverline",
  site: "Site",
  rules: "Rules",
  skip: "Skip to the content",
});
