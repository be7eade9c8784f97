import type { CardId, CityId, CommandOf } from "@feverline/rules/engine/vocabulary";
import { panicAt } from "@feverline/rules/long-year/panic";
import { hasPiece } from "@feverline/rules/long-year/pieces";
import { deedCount, type YearLook } from "@feverline/rules/long-year/state";
import { eventOn } from "@feverline/rules/play/event-cards";
import { bestOf, itemAt } from "../counting/tables.ts";
import type { Advice, Errand } from "../outbreak/advice.ts";
import { cardToSend } from "./calls.ts";
import { depthAt } from "./survey.ts";

/** By a city's cases, the worth of cordoning it; by its panic, the worth of lowering that. */
const CORDON = [0, 0.5, 2.5, 7];
const CALM = [0, 1.5, 4, 2.5, 4, 3];
const LULL = 6;
const TIP_OFF = 2.6;
const MAIL = 7;
/** The worth of keeping the events that are worth less than most. */
const SMALL_EVENTS = [
  { card: "spare-hour", worth: 0.8 },
  { card: "double-shift", worth: 1.6 },
  { card: "home-remedy", worth: 2 },
];

type Use = { choices?: Partial<CommandOf<"play">>; worth: number } | undefined;

function cordonWorth(look: YearLook, city: CityId): number {
  return hasPiece(look.now, "cordon", city) ? 0 : itemAt(CORDON, depthAt(look, city));
}

function calmWorth({ now }: YearLook, city: CityId): number {
  return itemAt(CALM, panicAt(now, city));
}

function inBestCity(worthIn: (look: YearLook, city: CityId) => number): (look: YearLook) => Use {
  return (look) => {
    const city = bestOf(look.board.ids, (one) => worthIn(look, one));
    return city === undefined ? undefined : { choices: { city }, worth: worthIn(look, city) };
  };
}

/** The events whose worth does not show in cases, labs, cards or pawns. The bot judges the others itself. */
const USES: Record<CardId, (look: YearLook, card: CardId) => Use> = {
  cordon: inBestCity(cordonWorth),
  "open-letter": inBestCity(calmWorth),
  "town-watch": (look, card) => ({ worth: cordonWorth(look, card) }),
  "street-party": (look, card) => ({ worth: calmWorth(look, card) }),
  lull: ({ now }) => ({ worth: now.epidemics > 0 && deedCount(now, "lull") === 0 ? LULL : 0 }),
  "tip-off": ({ now }) => ({ worth: now.epidemics > 0 && now.infectionDiscard.length < 3 ? TIP_OFF : 0 }),
  "mail-sack"(look) {
    const choices = cardToSend(look);
    return choices && { choices, worth: MAIL };
  },
};

export function eventAdvice(look: YearLook): Advice {
  const { hand, stored } = itemAt(look.now.seats, look.seat);
  const errands = [...hand, ...(stored === null ? [] : [stored])].flatMap((card): Errand[] => {
    const use = USES[eventOn(look, card) ?? ""]?.(look, card);
    if (!use || use.worth === 0) return [];
    const command: CommandOf<"play"> = { ...use.choices, do: "play", event: card };
    return [
      {
        command,
        worth: use.worth,
        reason: "Playing an event while it does most good.",
        actions: 0,
        cards: [card],
      },
    ];
  });
  return { errands, cards: SMALL_EVENTS };
}
