import type { Module } from "../engine/module.ts";
import { undo } from "../engine/undo.ts";
import { consent } from "./consent.ts";
import { drive } from "./drive.ts";
import { eventCards } from "./event-cards.ts";
import { hand } from "./hand.ts";
import { pawns } from "./pawns.ts";
import { playerDeck } from "./player-deck.ts";
import { players } from "./players.ts";
import { result } from "./result.ts";
import { share } from "./share.ts";
import { turn } from "./turn.ts";
import { windows } from "./windows.ts";

/** The machinery that all three games have in common. */
export const commonModules: readonly Module[] = [
  players,
  turn,
  playerDeck,
  result,
  hand,
  pawns,
  drive,
  share,
  eventCards,
  windows,
  consent,
  undo,
];
