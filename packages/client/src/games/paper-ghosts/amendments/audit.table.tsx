import type { CityId, Command, CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { EXHIBIT, isSearched } from "@feverline/rules/paper-ghosts/amendments/audit";
import { creditOf } from "@feverline/rules/paper-ghosts/inquiry/credit";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import { Briefcase } from "lucide-react";
import type { ReactElement } from "react";
import { CardOption } from "../../../table/choice/options.tsx";
import { useTable } from "../../../table/controls.ts";
import { ground } from "../../../table/scene.ts";
import { cityName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cutOut } from "../inquiry/art.tsx";
import { EYE, Inline } from "../map/symbols.tsx";
import { buttonFor } from "../play/buttons.ts";
import { fieldNarration } from "../play/field-narration.tsx";
import { type GhostPlugin, whereIs } from "../plugin.ts";

const t = catalogue("audit", {
  fact: "An exhibit, to be carried to a capital",
  placed: "An exhibit is waiting in {{city}}.",
  delivered: "An exhibit is handed in at {{city}}.",
  searches: "Exhibits carried in by road are searched",
  carry: "Carry",
  detail: "All exhibits, one route",
  to: "Where do you carry the exhibits?",
  "to.vouched": "searched: 1 credit",
  "to.seized": "searched: 1 exhibit is seized",
  do: "Carry the exhibits to {{city}}",
  carried: "{{who}} carries the evidence to {{city}}.",
  vouched: "{{who}} is searched in {{city}}, and PIN vouches for them.",
  seized: "{{who}} is searched in {{city}}, and an exhibit is seized.",
  headline: "Searched",
});

/** A folder tied with tape. */
const FOLDER = cutOut("M-11-9h8l2 3h12V9h-22Z", "M-11 2h22M0-6V9M0 2l-4-4M0 2l4-4", "caution");

function Routes({ seat, commands }: { seat: SeatId; commands: readonly Command[] }): ReactElement {
  const table = useTable<GhostView>();
  const cost = t(creditOf(table.view) > 0 ? "to.vouched" : "to.seized");
  const noteOn = (to: CityId): string | undefined =>
    isSearched(ground(table), whereIs(table, seat), to) ? cost : undefined;
  return (
    <>
      <p className="ask-question">{t("to")}</p>
      <div className="options">
        {(commands as readonly CommandOf<"carry">[]).map((command) => (
          <CardOption
            key={command.to}
            card={command.to}
            note={noteOn(command.to)}
            onPress={() => table.send(seat, command)}
          />
        ))}
      </div>
    </>
  );
}

export default {
  tokens: {
    [EXHIBIT]: {
      icon: { art: FOLDER },
      tone: "good",
      fact: t("fact"),
      placed: (city) => t("placed", { city }),
      removed: (city, by) => (by === "carry" ? t("delivered", { city }) : undefined),
    },
  },
  // No tunnel leads from a city to itself, so this asks about the roads.
  cityFacts: (city, scene) =>
    isSearched(ground(scene), city, city) ? [{ text: t("searches"), routine: true }] : [],
  commands: {
    carry: {
      label: t("carry"),
      icon: Briefcase,
      Picker: Routes,
      describe: ({ to }, scene) => t("do", { city: cityName(scene, to) }),
      button: (commands, scene, seat) =>
        buttonFor(
          scene,
          seat,
          { do: "carry", to: whereIs(scene, seat) },
          { detail: t("detail"), commands, asks: true },
        ),
    },
  },
  events: {
    moved(event, scene) {
      const usual = fieldNarration?.moved?.(event, scene);
      if (event.how !== "carry") return usual;
      return {
        ...usual,
        text: t("carried", { who: who(scene, event.pawn), city: cityName(scene, event.to) }),
      };
    },
    searched: ({ seat, city, seized }, scene) => ({
      text: t(seized ? "seized" : "vouched", { who: who(scene, seat), city: cityName(scene, city) }),
      headline: t("headline"),
      mark: <Inline size={18}>{EYE}</Inline>,
      tone: seized ? "danger" : "caution",
      city,
      sound: "stamp",
      pauseMs: 1800,
    }),
  },
} satisfies GhostPlugin;
