import { z } from "zod";
import type { CardId } from "../engine/vocabulary.ts";
import type { Board } from "../map/board.ts";
import { MAX_SEATS, MIN_SEATS } from "../play/blank.ts";
import { quote } from "./fault.ts";
import type { Scenario, Stage } from "./scenario.ts";

/** What a game adds to the scenario file format. Each is listed in `games.ts`. */
export interface ScenarioFormat<T extends Scenario = Scenario> {
  stage: Stage<T>;
  /** The map of a scenario that brings none. */
  board: Board;
  characters: readonly string[];
  events: readonly CardId[];
  /** The one player card of which there are several: `epidemic` or `escalation`. */
  marker: CardId;
  /** The game's own fields: of the file, of each seat, and of each city. Defaults are the loader's job. */
  fields: z.ZodRawShape;
  seatFields: z.ZodRawShape;
  cityFields: z.ZodRawShape;
  /** Throws a `ScenarioFault` for what the schema cannot see in those fields. */
  check(scenario: T, board: Board): void;
}

/** Every game's, since a command of another game is refused, and is no fault of the file. */
const COMMANDS = [
  ...["drive", "direct-flight", "charter-flight", "shuttle", "rendezvous", "supply-run"],
  ...["build-lab", "treat", "cure", "archive", "give", "take", "play", "arrange", "discard"],
  ...["scheduled-flight", "stow-away", "build-safehouse", "neutralize", "identify", "assemble"],
  ...["drive-team", "acquire", "end-turn", "continue", "undo"],
];
const ARGUMENTS = [
  ...["to", "via", "from", "city", "cities", "pawn", "with", "card", "cards", "pay"],
  ...["strain", "event", "option", "affiliation", "objective"],
];

const MAX_ID_LENGTH = 190;

export const id = z.string().min(1).max(MAX_ID_LENGTH);
export const ids = z.array(id);
export const count = z.int().min(0);

const command = z.strictObject({
  ...Object.fromEntries(ARGUMENTS.map((name) => [name, z.unknown().optional()])),
  do: z.enum(COMMANDS, { error: ({ input }) => `${quote(input)} is not a command` }),
  seat: z.int().optional(),
});

function mapSchema(cityFields: z.ZodRawShape): z.ZodType {
  const city = z.strictObject({
    id,
    name: z.string().optional(),
    lon: z.number().optional(),
    lat: z.number().optional(),
    population: z.number().optional(),
    label: z.string().optional(),
    // One map may serve both kinds of game.
    strain: id.optional(),
    region: id.optional(),
    affiliation: id.optional(),
    ...cityFields,
  });
  return z.strictObject({
    id: id.optional(),
    headquarters: id,
    cities: z.array(city).min(1),
    routes: z.array(z.tuple([id, id])),
  });
}

export function schemaOf({ fields, seatFields, cityFields }: ScenarioFormat): z.ZodType {
  const seat = z.strictObject({
    character: id.nullish(),
    city: id.optional(),
    hand: ids.optional(),
    stored: id.nullish(),
    ...seatFields,
  });
  return z.strictObject({
    title: z.string().optional(),
    rules: z.array(z.string()).optional(),
    game: z.string(),
    map: mapSchema(cityFields).optional(),
    seed: z.union([z.string(), z.number()], { error: "expected text or a number" }).optional(),
    hands: z.enum(["open", "private"]).optional(),
    seats: z.array(seat).min(MIN_SEATS).max(MAX_SEATS).optional(),
    active: count.optional(),
    actionsLeft: count.optional(),
    playerDeck: ids.optional(),
    playerDiscard: ids.optional(),
    windows: z.enum(["auto", "manual"]).optional(),
    commands: z.array(command).optional(),
    expect: z.record(z.string(), z.unknown()).optional(),
    ...fields,
  });
}
