import { cityName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { type PieceAppearance, pieceActionControl, type YearPlugin } from "../amendment.tsx";
import { TokenMark } from "../marks/token.tsx";
import { procession, crowd as walkers } from "./procession.tsx";

const t = catalogue("festival", {
  fact: "The crowd: walks on after every turn, and takes infection with it",
  screen: "Screen crowd",
  "screen.detail": "It carries nothing this turn",
  screened: "{{who}} screens the crowd in {{city}}.",
});

const crowd: PieceAppearance = { ...walkers, fact: t("fact"), deeds: ["screen-crowd"] };

const control = { name: "screen-crowd", label: t("screen"), token: crowd } as const;

export default {
  tokens: { crowd },
  lines: { procession },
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
