import type { YearView } from "@feverline/rules/long-year/state";
import { Microscope } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../table/controls.ts";
import { Facts } from "../../table/facts.tsx";
import type { TablePanel } from "../../table/plugin/plugin.ts";
import type { YearTable } from "./amendment.tsx";
import { weaknessFacts } from "./marks/traits.tsx";
import { t } from "./messages.ts";

function Weaknesses(): ReactElement {
  return <Facts facts={weaknessFacts(useTable<YearView>().view)} layout="column" />;
}

export function panels({ view }: YearTable): TablePanel[] {
  if (weaknessFacts(view).length === 0) return [];
  return [{ key: "weaknesses", title: t("weaknesses"), icon: Microscope, Body: Weaknesses }];
}
