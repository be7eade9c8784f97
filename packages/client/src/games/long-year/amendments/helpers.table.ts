import { localOf } from "@feverline/rules/long-year/promising/locals";
import { isolated } from "../../../table/campaign/stage/people.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { YearPlugin } from "../amendment.tsx";
import { trustEarned } from "../marks/trust.tsx";

const t = catalogue("helpers", {
  local: "Helper: {{helper}}, {{trade}}. At each epidemic, removes a case if there are two or more",
  retired: "Helper: {{helper}}. At each epidemic, removes a case if there are two or more",
  cause: "the helper",
});

export default {
  trust: {
    fact(city, helper) {
      const { name, trade } = localOf(city);
      return t(helper === name ? "local" : "retired", { helper: isolated(helper), trade });
    },
  },
  causes: { helpers: t("cause") },
  events: { "trust-earned": trustEarned },
} satisfies YearPlugin;
