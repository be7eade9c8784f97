import { note } from "../campaign/annals.ts";
import { type Decided, decide, type Option } from "../campaign/decisions.ts";
import { campaignOf, rosterEntryOf } from "../campaign/record.ts";
import { remove } from "../engine/lists.ts";
import { schedule } from "../engine/steps.ts";
import type { CityId, ModuleId, Step } from "../engine/vocabulary.ts";
import { LAB_SUPPLY } from "../outbreak/state.ts";
import { STRAIN_NAMES, STRAINS, type Strain } from "../outbreak/strains.ts";
import { STANDING_EVENTS } from "./events/standing.ts";
import { panicAt, UNREST } from "./panic.ts";
import { sheetOf, upgradeSlots } from "./sheets.ts";
import type { WorldMarks, YearModule, YearPlay, YearScene, YearState } from "./state.ts";
import { firstUpgradeModules } from "./traits/upgrades.ts";
import { WEAKNESSES } from "./weaknesses.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    /** `left` counts this one. */
    "pick-upgrade": { left: number };
    "upgrade-picked": Decided;
    "upgrade-dropped": Decided & { character: string };
    "strain-named": Decided;
  }
}

const UPGRADES_PER_GAME = 2;
const COPIES_OF_A_STANDING_EVENT = 2;

/** An option with one further choice, or nothing if there is none to make. */
function offer(id: string, kind: string, name: string, values: readonly string[]): Option[] {
  return values.length === 0 ? [] : [{ id, kind, parts: [{ name, values: [...values] }] }];
}

function standingEventOptions({ now, board }: YearScene): Option[] {
  const plain = board.ids.filter((city) => now.standingEvents[city] === undefined);
  const placed = Object.values(now.standingEvents);
  return STANDING_EVENTS.filter(
    (event) => placed.filter((one) => one === event).length < COPIES_OF_A_STANDING_EVENT,
  ).flatMap((event) => offer(event, "standing-event", "city", plain));
}

export function canStartWithLab(state: WorldMarks, city: CityId): boolean {
  const { startingLabs } = state;
  return startingLabs.length < LAB_SUPPLY && !startingLabs.includes(city) && panicAt(state, city) < UNREST;
}

/** There is one of each, which is free again when its holder retires or drops it. */
function characterOptions({ now }: YearScene): Option[] {
  const serving = campaignOf(now).roster.filter(({ retired }) => !retired);
  const held = serving.flatMap(({ id }) => now.sheets[id]?.upgrades ?? []);
  const played = now.lastGame.characters.filter((id) => rosterEntryOf(now, id)?.retired === false);
  return [...firstUpgradeModules.map(({ id }) => id), ...now.laterUpgrades]
    .filter((upgrade) => !held.includes(upgrade))
    .flatMap((upgrade) => offer(upgrade, "character-upgrade", "character", played));
}

function upgradeOptions(scene: YearScene): Option[] {
  const { now } = scene;
  const labs = now.lastGame.labs.filter((city) => canStartWithLab(now, city));
  const lacking = (weakness: string): Strain[] =>
    now.lastGame.eradicated.filter((strain) => !now.weaknesses[strain]?.includes(weakness));
  return [
    ...WEAKNESSES.flatMap((weakness) => offer(weakness, "weakness", "strain", lacking(weakness))),
    ...offer("starting-lab", "starting-lab", "city", labs),
    ...characterOptions(scene),
    ...standingEventOptions(scene),
  ];
}

function upgradeCharacter(play: YearPlay, character: string, upgrade: ModuleId): void {
  const { upgrades } = sheetOf(play.now, character);
  if (upgrades.length >= upgradeSlots(character)) {
    const options = upgrades.map((id) => ({ id, kind: "character-upgrade" }));
    const question = { topic: "replace-upgrade", options, about: { character, upgrade } };
    schedule(play, decide(question, { step: "upgrade-dropped", character }));
  }
  upgrades.push(upgrade);
}

function applyUpgrade(play: YearPlay, { picks: [pick = ""], details: [detail = ""] }: Decided): void {
  const state = play.now;
  if (state.traces && play.board.byId.has(detail))
    note(play, { kind: "upgraded", city: detail, about: pick });
  if (pick === "starting-lab") state.startingLabs.push(detail);
  else if (STANDING_EVENTS.includes(pick)) state.standingEvents[detail] = pick;
  else if (WEAKNESSES.some((weakness) => weakness === pick)) {
    state.weaknesses[detail as Strain] = [...(state.weaknesses[detail as Strain] ?? []), pick];
  } else upgradeCharacter(play, detail, pick);
}

export const PICK_UPGRADES: Step = { step: "pick-upgrade", left: UPGRADES_PER_GAME };

/** Notes the final position for the upgrades, and has the players name what they eradicated. */
export function takeStock(state: YearState): Step[] {
  const eradicated = STRAINS.filter((strain) => state.cures[strain] === "eradicated");
  const characters = state.seats.flatMap(({ character }) => character ?? []);
  state.lastGame = { labs: [...state.labs], eradicated, characters };
  return eradicated
    .filter((strain) => state.strainNames[strain] === undefined)
    .map((id) => ({ id, kind: "strain", write: STRAIN_NAMES[id] }))
    .map((option) => decide({ topic: "strain-name", options: [option] }, { step: "strain-named" }));
}

/** L11 and L13 to L17. */
export const upgrading: YearModule = {
  id: "upgrading",
  steps: {
    "pick-upgrade"(play, { left }) {
      if (left > 1) schedule(play, { step: "pick-upgrade", left: left - 1 });
      const question = { topic: "upgrade", options: upgradeOptions(play), about: { left } };
      schedule(play, decide(question, { step: "upgrade-picked" }));
    },
    "upgrade-picked": applyUpgrade,
    "upgrade-dropped"({ now }, { character, picks: [pick = ""] }) {
      remove(sheetOf(now, character).upgrades, pick);
    },
    "strain-named"({ now }, { picks: [strain], text }) {
      if (text !== null) now.strainNames[strain as Strain] = text;
    },
  },
};
