import { pathOf } from "../../../table/map/routes.ts";
import { cityName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { type PieceAppearance, pieceActionControl, type YearPlugin } from "../amendment.tsx";
import { TokenMark } from "../marks/token.tsx";
import { Arrowhead } from "./arrowhead.tsx";

const t = catalogue("festival", {
  fact: "The crowd: walks on after every turn, and takes infection with it",
  placed: "The crowd gathers in {{city}}.",
  moved: "The crowd walks from {{from}} to {{city}}.",
  next: "The procession goes on to {{other}}",
  screen: "Screen crowd",
  "screen.detail": "It carries nothing this turn",
  screened: "{{who}} screens the crowd in {{city}}.",
});

const crowd: PieceAppearance = {
  shape: "task",
  glyph:
    "M0-2a2 2 0 1 1 .1 0M-3.5 6q0-6 3.5-6t3.5 6M-5-1a1.3 1.3 0 1 1 .1 0M5-1a1.3 1.3 0 1 1 .1 0M-7 4q0-3 2-3M7 4q0-3-2-3",
  fact: t("fact"),
  tone: "caution",
  deeds: ["screen-crowd"],
  placed: (words) => t("placed", words),
  moved: (words) => t("moved", words),
};

const control = { name: "screen-crowd", label: t("screen"), token: crowd } as const;

export default {
  tokens: { crowd },
  lines: {
    procession: {
      draw: (strokes) => (
        <>
          <path d={pathOf(strokes)} stroke="#f2c14e" strokeOpacity={0.4} strokeWidth={9} />
          <g stroke="var(--caution)" strokeWidth={2}>
            <Arrowhead strokes={strokes} />
          </g>
        </>
      ),
      fact: (other, isStart) => (isStart ? t("next", { other }) : undefined),
    },
  },
  commands: { "screen-crowd": pieceActionControl(control, t("screen.detail")) },
  events: {
    "crowd-screened": ({ seat, city }, scene) => ({
      text: t("screened", { who: who(scene, seat), city: cityName(scene, city) }),
      mark: <TokenMark appearance={crowd} size={16} />,
      tone: "good",
      city,
      sound: "shield",
      pauseMs: 800,
    }),
  },
} satisfies YearPlugin;
