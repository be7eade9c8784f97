import { clone } from "../engine/clone.ts";
import { createEngine } from "../engine/engine.ts";
import { upgraded } from "../engine/format.ts";
import type { Engine, Setup } from "../engine/game.ts";
import type { Module, Play } from "../engine/module.ts";
import { RefusedError, refuse } from "../engine/refusal.ts";
import type { GameId, State, View } from "../engine/state.ts";
import { bringIntoForce, schedule } from "../engine/steps.ts";
import type { SeatId, Step } from "../engine/vocabulary.ts";
import { seatsFault } from "../play/blank.ts";
import { adopt, type PortableRecord, strangerIn } from "./adopt.ts";
import { afterSteps, newDebriefs } from "./after.ts";
import { beforeSteps, openingSteps } from "./before.ts";
import { canReadOn, closesMonth, READ_ON, readOn } from "./deck.ts";
import { type Edition, editionOf, forEdition } from "./editions.ts";
import { announceAmendment, applyEffect } from "./effects.ts";
import type { Verdict } from "./game.ts";
import { latecomerCommands } from "./latecomers.ts";
import { lineUpCommands } from "./line-up/commands.ts";
import { newLineUp } from "./line-up/line-up.ts";
import { settleLineUp } from "./line-up/settling.ts";
import { misfit, type Narrator, narratorOf } from "./narrator.ts";
import {
  additionsOf,
  type CalendarEntry,
  type CampaignRecord,
  campaignOf,
  type GameResult,
} from "./record.ts";
import { dueReversal } from "./reversals.ts";
import { CAMPAIGN_MODULE, campaignTable } from "./table.ts";
import { tellingSteps } from "./telling.ts";

/** `RECORD_UPGRADES[n]` turns format `n + 1` into the next. */
const RECORD_UPGRADES: readonly ((record: object) => object)[] = [];
export const RECORD_FORMAT: number = RECORD_UPGRADES.length + 1;

/** Brings a stored record up to the current format. */
export function openRecord(stored: { format: number }): CampaignRecord {
  return upgraded(stored, RECORD_UPGRADES, "campaign") as CampaignRecord;
}

/** What the calendar needs that the rules cannot know. */
export interface Occasion {
  /** ISO 8601. */
  date: string;
  people: string[];
}

/** The options of a campaign's next game. With `habits`, a list for each seat, it has a line-up (C14). */
export interface NextGame<W = unknown, X = unknown> {
  record: CampaignRecord<W, X>;
  habits?: readonly (readonly string[])[];
}

/** A game with the editions of its story. Only a server or a simulation has one. */
export interface CampaignRules<
  S extends State = State,
  V extends View = View,
  O = unknown,
  W = unknown,
  X = unknown,
  N = unknown,
> {
  readonly id: GameId;
  /** Sets up the campaign's next game from `{record}`, and a single game from the game's own options. */
  readonly engine: Engine<S, V, O | NextGame<W, X>>;
  /** Oldest first. */
  readonly editions: readonly Edition[];
  /** Without an edition, the newest. Throws a `RefusedError` for one that this release lacks. */
  start(options: N, edition?: number): CampaignRecord<W, X>;
  /** The record that follows the one that this finished match was set up from. */
  close(record: CampaignRecord<W, X>, state: S, occasion: Occasion): CampaignRecord<W, X>;
  /** The record that this match was set up from, with what the group has changed in it before beginning. */
  mustered(record: CampaignRecord<W, X>, state: S, date: string): CampaignRecord<W, X>;
  /** Takes in an exported record. Throws a `RefusedError` if it does not fit this story. */
  adopt(record: PortableRecord<W>, seed: string): CampaignRecord<W, X>;
  verdict(result: GameResult): Verdict;
  /** What a seat of this match chose before the deal, to be offered to its runner next time. */
  habits(state: S, seat: SeatId): string[];
}

/** The story speaks up in play only when nothing is resolving. */
function interrupt(narrator: Narrator, play: Play): void {
  const { phase, prompt, steps, result, chronicle } = play.now;
  // A state that was imagined from a view, as for a preview, must not give the story away.
  if (!chronicle) return;
  if (phase === "before") newDebriefs(narrator, play);
  if (phase !== "actions" || prompt || result || steps.length > 0) return;
  if (canReadOn(narrator, play)) schedule(play, READ_ON);
  schedule(play, ...newDebriefs(narrator, play));
  if (steps.length === 0) schedule(play, ...dueReversal(narrator, play));
}

type StorySteps = Record<string, (play: Play, step: Step) => void>;

function storySteps(narrator: Narrator): Module["steps"] {
  return {
    ...tellingSteps(narrator),
    ...beforeSteps(narrator),
    ...afterSteps(narrator),
    "read-on": (play) => readOn(narrator, play),
    "story-effect": (play, { effect }) => applyEffect(narrator, play, effect),
    amended: announceAmendment,
  };
}

/** One module for every edition: each step and hook turns to the narrator of the match's own. */
function withStory(narrators: readonly Narrator[]): Module {
  const stepsByEdition = narrators.map(storySteps) as StorySteps[];
  const runStep = (play: Play, step: Step): void =>
    forEdition(stepsByEdition, editionOf(campaignOf(play.now)))[step.step]?.(play, step);
  const narratorIn = ({ now }: Play): Narrator => forEdition(narrators, editionOf(campaignOf(now)));
  return {
    ...campaignTable,
    commands: { ...campaignTable.commands, ...latecomerCommands(narratorIn), ...lineUpCommands },
    steps: {
      ...campaignTable.steps,
      ...Object.fromEntries(Object.keys(stepsByEdition[0] ?? {}).map((name) => [name, runStep])),
    },
    hooks: {
      settled(play) {
        settleLineUp(play);
        campaignTable.hooks?.settled?.(play);
        interrupt(narratorIn(play), play);
      },
      gameEnded({ now }) {
        now.phase = "after";
        // At the bottom, so that a scar or a card that the end interrupted is settled first.
        now.steps.unshift({ step: "verdict" });
      },
    },
  };
}

function start({ game, story }: Narrator, edition: number, options: unknown): CampaignRecord {
  const { amendments, files, crates } = story;
  return {
    format: RECORD_FORMAT,
    game: game.definition.id,
    campaign: {
      edition,
      month: 1,
      attempt: 1,
      funding: game.funding.start,
      events: [...story.start.events],
      funded: [],
      roster: story.start.characters.map(({ id, name }) => ({ id, name, retired: false })),
      amendments: [],
      files: [],
      crates: [],
      reserve: [],
      slots: { amendments: amendments.length, files: files.length, crates: crates.length },
      flags: {},
      results: [],
      bookmark: null,
      away: [],
      ending: null,
    },
    ...game.newMarks(options),
    checkpoint: null,
    calendar: [],
    journal: [],
  };
}

function begin(narrator: Narrator, setup: Setup<unknown>, { record, habits }: NextGame): State {
  if (record.campaign.ending) throw new RefusedError(refuse("year-over", "This campaign's year is over."));
  const stranger = strangerIn(narrator, record.campaign);
  if (stranger) throw misfit(stranger);
  const fault = seatsFault(setup);
  if (fault) throw new RefusedError(refuse("bad-setup", fault));
  const { campaign, marks, concealed, checkpoint } = clone({ ...record, calendar: [], journal: [] });
  const state = narrator.game.begin(setup, marks, concealed);
  state.campaign = { ...campaign, edition: editionOf(campaign) };
  state.chronicle = { told: [], corrections: [], funding: 0, characters: [], debriefed: [], checkpoint };
  if (habits) state.lineUp = newLineUp(habits);
  bringIntoForce(state, CAMPAIGN_MODULE);
  for (const { id, inForce } of campaign.amendments) if (inForce) bringIntoForce(state, id);
  state.steps = openingSteps(narrator, campaign).reverse();
  return state;
}

function correctionEntries(state: State, date: string): CalendarEntry[] {
  const { month, attempt } = campaignOf(state);
  const { corrections } = additionsOf(state);
  return corrections.map((correction) => ({ kind: "correction", date, month, attempt, ...correction }));
}

function mustered({ game }: Narrator, record: CampaignRecord, state: State, date: string): CampaignRecord {
  return clone({
    ...record,
    ...game.keep(state),
    campaign: { ...record.campaign, funding: campaignOf(state).funding },
    calendar: [...record.calendar, ...correctionEntries(state, date)],
  });
}

function close(
  narrator: Narrator,
  record: CampaignRecord,
  state: State,
  { date, people }: Occasion,
): CampaignRecord {
  const played = campaignOf(state);
  const game = record.campaign.results.length;
  const result = played.results[game];
  if (state.phase !== "over" || !result || played.results.length !== game + 1) {
    throw new Error("That match is not the finished next game of this record");
  }
  const { told, funding, characters, checkpoint } = additionsOf(state);
  const { month, attempt } = played;
  const next = closesMonth(narrator, played)
    ? { month: month + 1, attempt: 1 }
    : { month, attempt: attempt + 1 };
  const entries: CalendarEntry[] = [
    ...correctionEntries(state, date),
    { kind: "game", date, people, characters, funding, ...result },
  ];
  return clone({
    format: RECORD_FORMAT,
    game: record.game,
    campaign: { ...played, ...(played.ending ? {} : next), away: [] },
    ...narrator.game.keep(state),
    checkpoint,
    calendar: [...record.calendar, ...entries],
    journal: [...record.journal, ...told.map((card) => ({ ...card, game }))],
  });
}

function isCampaignSetup(options: unknown): options is NextGame {
  return typeof options === "object" && options !== null && "record" in options;
}

/** The editions come oldest first, and share one definition: that has the modules of them all. */
export function openCampaign<S extends State, V extends View, P, O, W, X, G, N>(
  editions: readonly [Edition<S, V, P, O, W, X, G, N>, ...Edition<S, V, P, O, W, X, G, N>[]],
): CampaignRules<S, V, O, W, X, N> {
  // The frame is written for any game, and only ever hands this game its own states and marks.
  const anyEditions = editions as readonly unknown[] as Edition[];
  const narrators = anyEditions.map(narratorOf);
  const narratorFor = ({ campaign }: PortableRecord): Narrator => forEdition(narrators, editionOf(campaign));
  const { definition, verdict, habits } = editions[0].game;
  return {
    id: definition.id,
    editions: anyEditions,
    engine: createEngine({
      ...definition,
      optional: [...definition.optional, withStory(narrators) as unknown as Module<S, V, P>],
      setup: (setup: Setup<O | NextGame<W, X>>) =>
        isCampaignSetup(setup.options)
          ? (begin(narratorFor(setup.options.record), setup, setup.options) as S)
          : definition.setup(setup as Setup<O>),
    }),
    start: (options, edition = editions.length) =>
      start(forEdition(narrators, edition), edition, options) as CampaignRecord<W, X>,
    close: (record, state, occasion) =>
      close(narratorFor(record), record, state, occasion) as CampaignRecord<W, X>,
    mustered: (record, state, date) =>
      mustered(narratorFor(record), record, state, date) as CampaignRecord<W, X>,
    adopt: (record, seed) => adopt(narratorFor(record), record, seed) as CampaignRecord<W, X>,
    verdict,
    habits: (state, seat) => [state.seats[seat]?.character ?? [], habits?.(state, seat) ?? []].flat(),
  };
}
