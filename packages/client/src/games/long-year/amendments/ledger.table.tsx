import type { YearView } from "@feverline/rules/long-year/state";
import { BookText } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../../table/controls.ts";
import { type YearPlugin, yearOf } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { Ledger } from "../ledger/ledger.tsx";
import { t } from "../ledger/messages.ts";
import { EntryAtStake } from "../ledger/reckoning.tsx";

function LedgerSoFar(): ReactElement {
  return <Ledger year={yearOf(useTable<YearView>())} level={3} />;
}

export default {
  annals: annalsFrom(t, [
    "eradicated",
    "outbreak",
    "lab-lost",
    "walked-out",
    "calmed",
    "upgraded",
    "marked",
    "read-out",
  ]),
  lasting: { page: { name: "ledger", title: t("title"), icon: BookText, Body: Ledger } },
  panels: () => [{ key: "ledger", title: t("title"), icon: BookText, size: "wide", Body: LedgerSoFar }],
  topics: { story: { Intro: EntryAtStake } },
} satisfies YearPlugin;
