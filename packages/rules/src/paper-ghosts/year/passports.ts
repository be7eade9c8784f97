import { type Decided, decide } from "../../campaign/decisions.ts";
import { campaignOf } from "../../campaign/record.ts";
import { clone } from "../../engine/clone.ts";
import { seatAt } from "../../engine/state.ts";
import { schedule } from "../../engine/steps.ts";
import type { NoFields, SeatId } from "../../engine/vocabulary.ts";
import { assumeAlias, concealTrack, isBurned, newAlias } from "../cover.ts";
import type { Alias, Dossier, GhostModule, GhostPlay, GhostState } from "../state.ts";
import { ABILITIES, STOCK_NAMES } from "../traits/abilities.ts";
import { gainLiability, liabilitiesFor } from "../traits/liabilities.ts";
import { dossierOf } from "./marks.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    /** The seat's character makes a new alias, if the story allows one more. */
    "issue-alias": { seat: SeatId };
    "alias-issued": Decided & { seat: SeatId };
    "pick-alias": { seat: SeatId };
    "alias-picked": Decided & { seat: SeatId };
    "liability-picked": Decided & { seat: SeatId };
    /** P8, and the events that the group picked. */
    "open-safehouses": NoFields;
  }
  interface Events {
    "alias-created": { seat: SeatId; alias: Alias };
    /** `null` is a temporary alias. */
    "alias-assumed": { seat: SeatId; alias: string | null; name: string | null };
  }
}

export const ALIASES_PER_PASSPORT = 3;

/** `Alias.face` has an id for each, in this order. Only the client knows the ids; `default` is its choice. */
export const FACE_PARTS: readonly string[] = [
  ...["skin", "jaw", "eyes", "brows", "nose", "mouth", "beard", "glasses"],
  ...["hair", "hairColour", "clothes", "clothColour", "prop"],
];

export function passportOf({ aliases }: Dossier, character: string | null): Alias[] {
  return aliases.filter((alias) => alias.character === character);
}

export function nextAliasId(dossier: Dossier, character: string | null): string {
  return `${character}-${passportOf(dossier, character).length + 1}`;
}

/** The abilities go round: of those that the passport lacks, the ones that the fewest aliases have had. */
function abilitiesOnOffer({ aliases }: Dossier, passport: readonly Alias[]): string[] {
  const lacking = ABILITIES.filter((id) => !passport.some(({ ability }) => ability === id));
  const uses = (id: string): number => aliases.filter(({ ability }) => ability === id).length;
  const fewest = Math.min(...lacking.map(uses));
  return lacking.filter((id) => uses(id) === fewest);
}

/** One a game at most, so that a newcomer to the roster does not hold up the table. */
function issueAlias(play: GhostPlay, seat: SeatId): void {
  const dossier = dossierOf(play.now);
  const { character } = seatAt(play.now, seat);
  const passport = passportOf(dossier, character);
  if (character === null || passport.length >= dossier.aliasLimit) return;
  const parts = FACE_PARTS.map((name) => ({ name, values: null }));
  // In a line-up, an earlier seat that has yet to choose will have made an alias by the deal.
  const undecided = play.now.seats.slice(0, seat).filter((one) => one.character === null).length;
  const write = STOCK_NAMES[(dossier.aliases.length + undecided) % STOCK_NAMES.length] as string;
  const options = abilitiesOnOffer(dossier, passport).map((id) => ({ id, kind: "ability", parts, write }));
  const question = { topic: "new-alias", options, owner: seat, about: { character } };
  schedule(play, decide(question, { step: "alias-issued", seat }));
}

function createAlias(play: GhostPlay, seat: SeatId, { picks: [ability], details, text }: Decided): void {
  const dossier = dossierOf(play.now);
  const { character } = seatAt(play.now, seat);
  const id = nextAliasId(dossier, character);
  const alias = newAlias({ id, character, name: text ?? id, face: [...details], ability: ability ?? null });
  dossier.aliases.push(alias);
  play.now.tracks[id] = concealTrack(play.now.rng);
  play.events.push({ type: "alias-created", seat, alias: clone(alias) });
}

function travelAs(play: GhostPlay, seat: SeatId, id: string | undefined): void {
  const alias = dossierOf(play.now).aliases.find((one) => one.id === id) ?? null;
  assumeAlias(play.now, seat, clone(alias), alias ? [...(play.now.tracks[alias.id] ?? [])] : []);
  play.events.push({ type: "alias-assumed", seat, alias: alias?.id ?? null, name: alias?.name ?? null });
}

/** P11. With one alias left, or none, there is nothing to ask. */
function pickAlias(play: GhostPlay, seat: SeatId): void {
  const { character } = seatAt(play.now, seat);
  const usable = passportOf(dossierOf(play.now), character).filter((alias) => !isBurned(alias));
  if (usable.length < 2) {
    travelAs(play, seat, usable[0]?.id);
    return;
  }
  const options = usable.map(({ id, name }) => ({ id, kind: "alias", label: name }));
  schedule(play, decide({ topic: "alias", options, owner: seat }, { step: "alias-picked", seat }));
}

/** P5: what happened to each alias in this game goes into its passport. */
export function stampPassports(state: GhostState): void {
  const dossier = dossierOf(state);
  state.identities.forEach(({ alias, burned }, seat) => {
    const used = alias ?? burned;
    if (!used) return;
    dossier.aliases = dossier.aliases.map((one) => (one.id === used.id ? clone(used) : one));
    state.tracks[used.id] = [...(state.cover[seat] ?? [])];
  });
}

/** P5, P8, P11 and P14 in a campaign. */
export const passports: GhostModule = {
  id: "passports",
  steps: {
    "issue-alias": (play, { seat }) => issueAlias(play, seat),
    "alias-issued": (play, decided) => createAlias(play, decided.seat, decided),
    "pick-alias": (play, { seat }) => pickAlias(play, seat),
    "alias-picked": (play, { seat, picks }) => travelAs(play, seat, picks[0]),
    liability(play, { seat }) {
      const options = liabilitiesFor(play.now, seat).map((id) => ({ id, kind: "liability" }));
      schedule(
        play,
        decide({ topic: "liability", options, owner: seat }, { step: "liability-picked", seat }),
      );
    },
    "liability-picked": (play, { seat, picks }) => gainLiability(play, seat, picks[0] as string),
    "open-safehouses"({ now }) {
      now.safehouses = [...dossierOf(now).permanent];
      now.funded = [...campaignOf(now).funded];
    },
  },
  events: { "alias-created": "public", "alias-assumed": "public" },
};
