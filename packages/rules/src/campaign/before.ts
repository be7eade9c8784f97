import { clone } from "../engine/clone.ts";
import type { Module, Play } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import { type Position, seatAt } from "../engine/state.ts";
import { schedule } from "../engine/steps.ts";
import type { NoFields, SeatId, Step } from "../engine/vocabulary.ts";
import { type Decided, decide, MUSTER, type Option } from "./decisions.ts";
import { READ_ON } from "./deck.ts";
import { monthOf, type Narrator } from "./narrator.ts";
import { setObjectives } from "./objectives.ts";
import { additionsOf, type Campaign, campaignOf, rosterEntryOf } from "./record.ts";
import { telling, tellingAll } from "./telling.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    /** Before a game the group may correct its funding (C9) and take back its upgrades (C7). */
    muster: NoFields;
    mustered: Decided;
    briefing: NoFields;
    prepare: NoFields;
    /** C6: the seat picks a character of the roster, and may rename it. With none left, it has none. */
    cast: { seat: SeatId };
    "cast-as": Decided & { seat: SeatId };
    /** C6: the group picks its events, into `campaign.funded`. */
    fund: NoFields;
    funded: Decided;
    "after-deal": NoFields;
    "first-turn": NoFields;
  }
  interface Hooks<P, S> {
    /** The cards are dealt and the month's are read. An amendment sets its pieces out. */
    setUp: (play: Play<S>) => void;
  }
}

/** For a game's `settings`. */
export function handsOption({ hands }: Position): Option {
  return { id: "hands", parts: [{ name: "hands", values: [hands === "open" ? "private" : "open"] }] };
}

function musterOptions({ game }: Narrator, play: Play): Option[] {
  const { min, max } = game.funding;
  const amounts = Array.from({ length: max - min + 1 }, (_, step) => min + step);
  const values = amounts.filter((amount) => amount !== campaignOf(play.now).funding).map(String);
  const { checkpoint } = additionsOf(play.now);
  return [
    { id: "begin" },
    { id: "correct-funding", parts: [{ name: "funding", values }] },
    ...(checkpoint ? [{ id: "take-back", undoes: clone(checkpoint.choices ?? []) }] : []),
    ...(game.settings?.options(play.now) ?? []),
  ];
}

function carryOutMuster({ game }: Narrator, play: Play, { picks: [pick = ""], details }: Decided): void {
  const campaign = campaignOf(play.now);
  const additions = additionsOf(play.now);
  if (pick === "begin") {
    additions.checkpoint = null;
    return;
  }
  schedule(play, { step: "muster" });
  if (pick === "correct-funding") {
    const correction = { from: campaign.funding, to: Number(details[0]) };
    campaign.funding = correction.to;
    additions.corrections.push(correction);
    play.events.push({ type: "funding-changed", ...correction, corrected: true });
  } else if (pick === "take-back") {
    const { marks, choices = [] } = additions.checkpoint ?? {};
    game.restore(play.now, clone(marks));
    additions.checkpoint = { marks, choices: [] };
    play.events.push({ type: "upgrades-taken-back", choices });
    schedule(play, ...game.improve(play));
  } else {
    game.settings?.change(play, pick, details);
  }
}

function brief(narrator: Narrator, play: Play): void {
  setObjectives(narrator, play);
  schedule(play, ...telling(monthOf(narrator, campaignOf(play.now)).briefing, "briefing"));
}

/** The bonus that the month before this one earned, if it did. */
export function earnedBonus({ game, story }: Narrator, { results }: Campaign): Step[] {
  const last = results.at(-1);
  return last && game.verdict(last).bonus ? telling(story.months[last.month - 1]?.bonus, "bonus") : [];
}

function readMonthsCards(narrator: Narrator, play: Play): void {
  const campaign = campaignOf(play.now);
  const { calls = [], setUp } = monthOf(narrator, campaign);
  const called = calls.filter((id) => campaign.reserve.includes(id));
  schedule(
    play,
    ...called.flatMap((id) => telling(narrator.cards.get(id), "story")),
    ...tellingAll(setUp, "story"),
    ...earnedBonus(narrator, campaign),
    { step: "first-turn" },
  );
  for (const hook of hooks(play, "setUp")) hook(play);
}

export function openingSteps(narrator: Narrator, campaign: Campaign): Step[] {
  const steps: Step[] = [
    READ_ON,
    ...tellingAll(monthOf(narrator, campaign).before, "story"),
    { step: "briefing" },
    { step: "prepare" },
    { step: "after-deal" },
  ];
  return campaign.results.length > 0 ? [{ step: "muster" }, ...steps] : steps;
}

export function beforeSteps(narrator: Narrator): Module["steps"] {
  return {
    muster: (play) =>
      schedule(play, decide({ topic: MUSTER, options: musterOptions(narrator, play) }, { step: "mustered" })),
    mustered: (play, decided) => carryOutMuster(narrator, play, decided),
    briefing: (play) => brief(narrator, play),
    prepare: (play) => schedule(play, ...narrator.game.prepare(play)),
    cast(play, { seat }) {
      const options = campaignOf(play.now)
        .roster.filter(
          ({ id, retired }) => !retired && !play.now.seats.some(({ character }) => character === id),
        )
        .map(({ id, name }) => ({ id, kind: "character", label: name, write: name }));
      schedule(play, decide({ topic: "character", options, owner: seat }, { step: "cast-as", seat }));
    },
    "cast-as"({ now }, { seat, picks: [character = null], text }) {
      seatAt(now, seat).character = character;
      const member = rosterEntryOf(now, character);
      if (member && text) member.name = text;
    },
    fund(play) {
      const campaign = campaignOf(play.now);
      const options = campaign.events.map((id) => ({ id, kind: "event" }));
      const about = { last: campaign.funded.join() };
      campaign.funded = [];
      schedule(
        play,
        decide({ topic: "events", options, count: campaign.funding, about }, { step: "funded" }),
      );
    },
    funded({ now }, { picks }) {
      campaignOf(now).funded = [...picks];
    },
    "after-deal"(play) {
      const additions = additionsOf(play.now);
      additions.funding = campaignOf(play.now).funding;
      additions.characters = play.now.seats.flatMap(
        ({ character }) => rosterEntryOf(play.now, character)?.name ?? [],
      );
      additions.cast = play.now.seats.flatMap(({ character }) => character ?? []);
      readMonthsCards(narrator, play);
    },
    "first-turn": (play) => schedule(play, { step: "start-turn", seat: play.now.active }),
  };
}
