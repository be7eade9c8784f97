import { panicAt } from "@feverline/rules/long-year/panic";
import { DoorOpen } from "lucide-react";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { YearPlugin } from "../amendment.tsx";

const t = catalogue("open-doors", { fact: "Open doors: a turn begun here has one more action" });

export default {
  cityFacts: (city, { view }) =>
    panicAt(view, city) > 0
      ? [{ text: t("fact"), mark: <DoorOpen size={15} aria-hidden />, tone: "good" }]
      : [],
} satisfies YearPlugin;
