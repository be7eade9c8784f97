/** What The Long Year's own modules add to the table, beyond what any plug-in can. */

import { seatAt } from "@feverline/rules/engine/state";
import type { CityId, Command, CommandName, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Cargo, Line, Piece, YearScene, YearView } from "@feverline/rules/long-year/state";
import { bringsMaterials } from "@feverline/rules/long-year/structures";
import type { ReactNode } from "react";
import type { Stroke } from "../../table/map/routes.ts";
import type { CommandUi, TablePlugin, Tone } from "../../table/plugin/plugin.ts";
import { type TableScene, whyNot } from "../../table/scene.ts";
import { cityName } from "../../table/words.tsx";
import { type TokenAppearance, TokenMark } from "./marks/token.tsx";
import { t } from "./messages.ts";

export type YearTable = TableScene<YearView>;

/** The names that a sentence about a piece may use. */
export type Words = Record<"city" | "from" | "who", string>;

export interface PieceAppearance extends TokenAppearance {
  /** What it means for its city. */
  fact: string;
  tone?: Tone;
  /** The tallies that an objective may ask for by going to such pieces. */
  deeds?: readonly string[];
  placed?(words: Words): string;
  removed?(words: Words): string;
  moved?(words: Words): string;
}

export interface LineAppearance {
  draw(strokes: readonly Stroke[]): ReactNode;
  /** What it means for a city at one end, given the name of the other. */
  fact(other: string, isStart: boolean): string | undefined;
}

export interface CargoAppearance extends TokenAppearance {
  fact(loads: readonly Cargo[]): string;
  told(change: "loaded" | "delivered" | "spoiled", who: string): string;
}

interface YearAppearances {
  tokens: Partial<Record<Piece, PieceAppearance>>;
  lines: Partial<Record<Line["kind"], LineAppearance>>;
  cargo: Partial<Record<Cargo["kind"], CargoAppearance>>;
  /** By cause: who removes cases from a city, or keeps them out, as the subject of a sentence. */
  causes: Record<string, string>;
}

export interface YearPlugin extends TablePlugin<YearView>, Partial<YearAppearances> {}

/** The appearances of one kind that the modules in force have brought. */
export function appearancesOf<K extends keyof YearAppearances>(
  { kit }: YearTable,
  kind: K,
): YearAppearances[K] {
  return Object.assign({}, ...(kit.plugins as readonly YearPlugin[]).map((plugin) => plugin[kind]));
}

/** The scene as the rules' own functions take it. */
export function groundOf({ view, board, engine }: YearTable): YearScene {
  return { now: view, board, rules: engine.rules(view) };
}

export function cityOfSeat({ view }: YearTable, seat: SeatId): CityId {
  return seatAt(view, seat).city;
}

interface Control {
  name: CommandName;
  label: string;
  token: TokenAppearance;
}

/** For a command without arguments, given where a piece stands. */
export function pieceActionControl<C extends Command>(
  { name, label, token }: Control,
  detail: string,
): CommandUi<YearView, C> {
  return {
    label,
    button: (commands, scene, seat) => ({
      detail,
      mark: <TokenMark appearance={token} size={22} />,
      commands,
      reason: whyNot(scene, seat, { do: name } as Command),
    }),
  };
}

/** L3. */
export function buildingControl<C extends Command & { from?: CityId }>({
  name,
  label,
  token,
}: Control): CommandUi<YearView, C> {
  return {
    label,
    questions: { from: t("build.from") },
    describe: ({ from }, scene) =>
      from ? t("build.moving", { deed: label, city: cityName(scene, from) }) : label,
    button(commands, scene, seat) {
      const card = cityName(scene, cityOfSeat(scene, seat));
      const detail = bringsMaterials(groundOf(scene), seat) ? t("build.free") : t("spends", { card });
      const reason = whyNot(scene, seat, { do: name } as Command);
      return { detail, mark: <TokenMark appearance={token} size={22} />, commands, reason };
    },
  };
}
