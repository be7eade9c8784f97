import { CASES_PER_CITY, CASES_PER_STRAIN } from "@feverline/rules/outbreak/state";
import { ACTIONS_PER_TURN } from "@feverline/rules/play/turn";
import { CURED, ERADICATED, NOBODY, STRAIN_COUNT, UNCURED } from "../outbreak/model/sketch.ts";
import {
  ARCHIVE,
  ARRANGE,
  BUILD_LAB,
  CARDS_ARRANGED,
  CHARTER_FLIGHT,
  CURE,
  DIRECT_FLIGHT,
  DISCARD,
  END_TURN,
  firstOf,
  GIVE,
  kindOf,
  SUPPLY_RUN,
  secondOf,
  TAKE,
  TREAT,
} from "./choices.ts";
import {
  byteAt,
  CITIES,
  CURFEW,
  type FastGame,
  MEDEVAC,
  PLAYING,
  PREFAB_LAB,
  RING_VACCINATION,
  surveyLabs,
  WON,
} from "./game.ts";
import { cardAt, gainCard, HAND_LIMIT, loseCard } from "./hands.ts";
import { draw, infect } from "./infection.ts";

function removeCases(game: FastGame, city: number, strain: number, most: number): void {
  const had = byteAt(game.cases, city * 4 + strain);
  const count = Math.min(had, most);
  const supply = byteAt(game.supply, strain) + count;
  game.cases[city * 4 + strain] = had - count;
  game.supply[strain] = supply;
  if (game.cures[strain] === CURED && supply === CASES_PER_STRAIN) game.cures[strain] = ERADICATED;
}

/** R39. */
function clearCured(game: FastGame, city: number): void {
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    if (game.cures[strain] === CURED) removeCases(game, city, strain, CASES_PER_CITY);
  }
}

export function movePawn(game: FastGame, pawn: number, to: number): void {
  game.pawns[pawn] = to;
  if (pawn === game.clinician) clearCured(game, to);
}

function placeLab(game: FastGame, city: number, from: number): void {
  if (from < CITIES) game.hasLab[from] = 0;
  game.labs[from < CITIES ? game.labs.indexOf(from) : game.labCount++] = city;
  game.hasLab[city] = 1;
  surveyLabs(game);
}

export function discard(game: FastGame, seat: number, card: number): void {
  loseCard(game, seat, card);
  if (card >= CITIES) game.discardedEvents |= 1 << (card - CITIES);
}

function findCure(game: FastGame, seat: number, strain: number, places: number): void {
  // From the end, since a card that leaves is replaced by the last.
  for (let place = byteAt(game.handSizes, seat) - 1; place >= 0; place--) {
    if (places & (1 << place)) loseCard(game, seat, cardAt(game, seat, place));
  }
  game.cures[strain] = game.supply[strain] === CASES_PER_STRAIN ? ERADICATED : CURED;
  if (game.clinician >= 0) clearCured(game, byteAt(game.pawns, game.clinician));
  if (!game.cures.includes(UNCURED)) game.result = WON;
}

function passCard(game: FastGame, from: number, to: number, card: number): void {
  loseCard(game, from, card);
  gainCard(game, to, card);
  game.chooser = to;
}

export function act(game: FastGame, seat: number, kind: number, first: number, second: number): void {
  game.actionsLeft--;
  if (kind <= SUPPLY_RUN) {
    const pawn = kind === SUPPLY_RUN ? seat : second;
    if (kind === DIRECT_FLIGHT) loseCard(game, seat, first);
    else if (kind === CHARTER_FLIGHT) loseCard(game, seat, byteAt(game.pawns, pawn));
    else if (kind === SUPPLY_RUN) loseCard(game, seat, second);
    game.supplyRunMade ||= kind === SUPPLY_RUN;
    movePawn(game, pawn, first);
  } else if (kind === TREAT) {
    const all = seat === game.clinician || game.cures[first] !== UNCURED;
    removeCases(game, byteAt(game.pawns, seat), first, all ? CASES_PER_CITY : 1);
  } else if (kind === BUILD_LAB) {
    if (seat !== game.rigger) loseCard(game, seat, first);
    placeLab(game, first, second);
  } else if (kind === GIVE) passCard(game, seat, second, first);
  else if (kind === TAKE) passCard(game, second, seat, first);
  else if (kind === CURE) findCure(game, seat, first, second);
  else if (kind === ARCHIVE) {
    game.discardedEvents &= ~(1 << (first - CITIES));
    game.stored = first;
  }
}

export function playEvent(game: FastGame, seat: number, card: number, first: number, second: number): void {
  if (card === game.stored) game.stored = NOBODY;
  else discard(game, seat, card);
  if (card === MEDEVAC) movePawn(game, second, first);
  else if (card === PREFAB_LAB) placeLab(game, first, second);
  else if (card === CURFEW) game.skipInfection = true;
  else if (card === RING_VACCINATION) {
    const place = game.infectionDiscard.indexOf(first);
    game.infectionDiscard.copyWithin(place, place + 1, game.infectionDiscards--);
  } else game.arranging = true;
}

/** Each card that was looked at is now a layer of its own. */
export function finishArranging(game: FastGame): void {
  const { infectionDeck: deck, infectionBottom: bottom, infectionTop: top } = game;
  for (let place = Math.max(bottom, top - CARDS_ARRANGED); place < top; place++)
    game.layerOf[byteAt(deck, place)] = ++game.layers;
  game.arranging = false;
}

function putOnTop(game: FastGame, depth: number): void {
  const { infectionDeck: deck, infectionTop: top } = game;
  const card = byteAt(deck, top - 1 - depth);
  deck.copyWithin(top - 1 - depth, top - depth, top);
  deck[top - 1] = card;
  finishArranging(game);
}

/** The infect step, and the start of the next turn. */
export function finishTurn(game: FastGame): void {
  infect(game);
  if (game.result !== PLAYING) return;
  game.active = (game.active + 1) % game.seats;
  game.actionsLeft = ACTIONS_PER_TURN;
  game.drawn = false;
  game.supplyRunMade = false;
}

/** Carries out a legal choice, with the draws and infections that follow, up to the next choice or the end. */
export function apply(game: FastGame, choice: number): void {
  const kind = kindOf(choice);
  const seat = game.chooser;
  if (kind >= CITIES) playEvent(game, seat, kind, firstOf(choice), secondOf(choice));
  else if (kind === END_TURN) draw(game);
  else if (kind === DISCARD) discard(game, seat, firstOf(choice));
  else if (kind === ARRANGE) putOnTop(game, firstOf(choice));
  else act(game, seat, kind, firstOf(choice), secondOf(choice));
  if (game.result !== PLAYING || game.arranging || byteAt(game.handSizes, game.chooser) > HAND_LIMIT) return;
  if (game.drawn) finishTurn(game);
  game.chooser = game.active;
}
