import type { CityId } from "@feverline/rules/engine/vocabulary";
import { localOf } from "@feverline/rules/long-year/promising/locals";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";
import type { YearPlugin } from "../amendment.tsx";
import { trustEarned } from "../marks/trust.tsx";

const t = catalogue("helpers", {
  fact: "Helper: {{helper}}. At each epidemic, removes a case if there are three or more",
  local: "{{helper}}, {{trade}}",
  cause: "the helper",
});

/** A character who has retired there has no trade to be known by. */
function introduction(city: CityId, helper: string): string {
  const { name, trade } = localOf(city);
  return helper === name ? t("local", { helper, trade }) : isolated(helper);
}

export default {
  trust: { introduction, fact: (city, helper) => t("fact", { helper: introduction(city, helper) }) },
  causes: { helpers: t("cause") },
  events: { "trust-earned": trustEarned },
} satisfies YearPlugin;
