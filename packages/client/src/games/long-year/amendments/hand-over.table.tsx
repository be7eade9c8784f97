import type { EventOf } from "@feverline/rules/engine/vocabulary";
import type { YearView } from "@feverline/rules/long-year/state";
import { SHIFTS_PER_SUPPLY } from "@feverline/rules/long-year/volunteering";
import { isStrain } from "@feverline/rules/outbreak/strains";
import { Hand } from "lucide-react";
import type { Narration, StatusItem } from "../../../table/plugin/plugin.ts";
import { cityName } from "../../../table/words.tsx";
import { strainName } from "../../outbreak/table/words.ts";
import { headlineAt, regionCardControl, type YearPlugin, type YearTable } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { cityFacts, hatching, pieces, worldFacts } from "../hand-over/map.tsx";
import { t } from "../hand-over/messages.ts";
import { handOverTopic, ORDER_TOKENS, ordersOf, Volunteers } from "../hand-over/regions.tsx";
import type { TokenAppearance } from "../marks/token.tsx";

const SUPPLIES: TokenAppearance = {
  shape: "help",
  glyph: "M-5.5-2.5h11V5h-11ZM-5.5-2.5l2-3h7l2 3M0-.5v3.5M-1.8 1.2h3.6",
};

/** A handed-over strain's counter also has its volunteers' shifts. */
function counter(item: StatusItem, { view }: YearTable): StatusItem {
  const count = isStrain(item.key) ? view.shifts?.[item.key] : undefined;
  if (count === undefined) return item;
  const shifts = t("shifts", { count });
  const mark = (
    <>
      {item.mark}
      <span
        className="shift-count"
        data-spent={count === 0 || undefined}
        role="img"
        aria-label={shifts}
        title={shifts}
      >
        <Hand size={11} strokeWidth={2.6} aria-hidden />
        {count}
      </span>
    </>
  );
  return { ...item, mark };
}

function shiftsChanged(
  { region, to, cause }: EventOf<"shifts-changed">,
  scene: YearTable,
): Narration<YearView> {
  const words = { strain: strainName(scene, region), count: to };
  const apply = (view: YearView): YearView => ({ ...view, shifts: { ...view.shifts, [region]: to } });
  const mark = <Hand size={14} aria-hidden />;
  if (cause === "worked")
    return to > 0 ? { apply } : { text: t("told.spent", words), mark, tone: "caution", apply };
  const told = { text: t(`told.${cause}`, words), mark, apply };
  return cause === "supplied" ? { ...told, tone: "good", sound: "build", pauseMs: 900 } : told;
}

export default {
  pieces,
  cityFacts,
  counter,
  lasting: { underlay: hatching, worldFacts },
  causes: { "hand-over": t("cause") },
  panels: ({ view }) =>
    ordersOf(view).length > 0 ? [{ key: "volunteers", title: t("panel"), icon: Hand, Body: Volunteers }] : [],
  topics: { "hand-over": handOverTopic },
  commands: {
    "send-supplies": regionCardControl(
      { name: "send-supplies", label: t("send"), token: SUPPLIES },
      { detail: () => t("send.detail", { count: SHIFTS_PER_SUPPLY }), deed: (words) => t("send.do", words) },
    ),
  },
  events: {
    "shifts-changed": shiftsChanged,
    "outbreak-averted": ({ city }, scene) =>
      headlineAt(city, ORDER_TOKENS.roadblocks, {
        text: t("told.averted", { city: cityName(scene, city) }),
        headline: t("headline.averted"),
        tone: "good",
        sound: "shield",
        pauseMs: 1700,
      }),
  },
  annals: annalsFrom(t, ["handed-over"]),
} satisfies YearPlugin;
