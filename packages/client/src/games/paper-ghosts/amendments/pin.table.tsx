import type { CityId, Command, CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { contradictions, creditOf, MAX_CREDIT } from "@feverline/rules/paper-ghosts/inquiry/credit";
import { inquiryOf } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { sitesOf } from "@feverline/rules/paper-ghosts/pieces";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { CardOption } from "../../../table/choice/options.tsx";
import { useChoice } from "../../../table/choice/use-choice.ts";
import { useTable } from "../../../table/controls.ts";
import type { Chart } from "../../../table/map/chart.ts";
import { ground } from "../../../table/scene.ts";
import { cityName, sortedCards, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";
import { cutOut, rings } from "../inquiry/art.tsx";
import { Inline } from "../map/symbols.tsx";
import { cardSetButton, spending } from "../play/buttons.ts";
import { Payment } from "../play/payment.tsx";
import type { GhostPlugin, GhostTable } from "../plugin.ts";

const t = catalogue("pin", {
  fact: "PIN, {{name}}: an active team for acquiring. Her credit is {{credit}}",
  "fact.doubted": "PIN, {{name}}: she has no credit, and counts as no team",
  "city.fits": "A report from here fits PIN's story",
  "city.against": "A report from here contradicts PIN's story",
  send: "Send PIN",
  detail: "Credit {{credit}} of {{most}}",
  lacking: "Needs two city cards of one region.",
  fits: "Where does she report from? These cities fit her story.",
  "fits.first": "Where does she report from? These cities fit her story, and she gains 1 credit.",
  against: "These cities contradict her story, and she loses 1 credit.",
  do: "Send PIN to {{city}}",
  "told.fits": "{{who}} sends PIN to {{city}}, and her report is believed.",
  "told.against": "{{who}} sends PIN to {{city}}, where she has said that she cannot be.",
});

/** A dressmaker's pin, through a disc. */
const PIN = cutOut(
  "M-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0Z",
  "M-6 6 1.5-1.5M1-3.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  "good",
);

function isAgainst(scene: GhostTable, city: CityId): boolean {
  return contradictions(ground(scene), city).length > 0;
}

/** The cities among which the player is choosing for her, if they are. */
function useDestinations(): CityId[] {
  const choice = useChoice();
  if (choice?.commands[0]?.do !== "send-pin" || choice.question?.argument !== "city") return [];
  return choice.question.values as CityId[];
}

function Contradicted({ chart }: { chart: Chart }): ReactNode {
  const table = useTable<GhostView>();
  return rings(
    chart,
    useDestinations().filter((city) => isAgainst(table, city)),
    "danger",
  );
}

function Destinations({ seat, commands }: { seat: SeatId; commands: readonly Command[] }): ReactNode {
  const table = useTable<GhostView>();
  const choice = useChoice();
  const cities = sortedCards(table, useDestinations());
  if (cities.length === 0) return <Payment seat={seat} command={commands[0] as CommandOf<"send-pin">} />;
  const gains = sitesOf(table.view, "pin").length === 0 && creditOf(table.view) < MAX_CREDIT;
  const groups = [
    { label: t(gains ? "fits.first" : "fits"), cities: cities.filter((city) => !isAgainst(table, city)) },
    { label: t("against"), cities: cities.filter((city) => isAgainst(table, city)) },
  ];
  return groups
    .filter((group) => group.cities.length > 0)
    .map((group) => (
      <fieldset key={group.label} className="pin-cities">
        <legend className="ask-question">{group.label}</legend>
        <div className="options">
          {group.cities.map((city) => (
            <CardOption key={city} card={city} onPress={() => choice?.answer(city)} />
          ))}
        </div>
      </fieldset>
    ));
}

export default {
  tokens: {
    pin: {
      icon: { art: PIN },
      tone: "good",
      fact({ scene: { view } }) {
        const { name = "", credit = 0 } = inquiryOf(view).pin ?? {};
        return t(credit > 0 ? "fact" : "fact.doubted", { name: isolated(name), credit });
      },
    },
  },
  underlay: (_scene, chart) => <Contradicted chart={chart} />,
  cityFacts: (city, scene) => [
    { text: t(isAgainst(scene, city) ? "city.against" : "city.fits"), routine: true },
  ],
  commands: {
    "send-pin": {
      label: t("send"),
      icon: Pin,
      Picker: Destinations,
      describe: ({ city, cards }, scene) => spending(scene, t("do", { city: cityName(scene, city) }), cards),
      button(commands, scene, seat) {
        const [abroad] = sitesOf(scene.view, "pin");
        const city = scene.board.ids.find((one) => one !== abroad) ?? "";
        const detail = t("detail", { credit: creditOf(scene.view), most: MAX_CREDIT });
        return cardSetButton(
          scene,
          seat,
          { do: "send-pin", city, cards: [] },
          { detail, commands, lacking: t("lacking"), asks: true },
        );
      },
    },
  },
  events: {
    "pin-reported": ({ seat, city, against }, scene) => ({
      text: t(against.length > 0 ? "told.against" : "told.fits", {
        who: who(scene, seat),
        city: cityName(scene, city),
      }),
      mark: <Inline size={15}>{PIN}</Inline>,
      tone: against.length > 0 ? "caution" : "good",
      city,
      sound: "event",
      pauseMs: 1600,
    }),
  },
} satisfies GhostPlugin;
