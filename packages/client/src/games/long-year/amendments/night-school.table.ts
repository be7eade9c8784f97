import { hasPiece } from "@feverline/rules/long-year/pieces";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { YearPlugin } from "../amendment.tsx";

const t = catalogue("night-school", { fact: "Night school: a cure can be found here" });

export default {
  cityFacts: (city, { view }) => (hasPiece(view, "clinic", city) ? [{ text: t("fact"), tone: "good" }] : []),
} satisfies YearPlugin;
