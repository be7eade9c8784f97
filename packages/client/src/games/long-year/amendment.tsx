/** What The Long Year's own modules add to the table, beyond what any plug-in can. */

import type { AnnalKind } from "@feverline/rules/campaign/annals";
import { seatAt } from "@feverline/rules/engine/state";
import type { CardId, CityId, Command, CommandName, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Goal } from "@feverline/rules/long-year/goals";
import type { Cargo, Line, Piece, WorldMarks, YearScene, YearView } from "@feverline/rules/long-year/state";
import { bringsMaterials } from "@feverline/rules/long-year/structures";
import { strainOfCard } from "@feverline/rules/outbreak/cure";
import { strainOf } from "@feverline/rules/outbreak/strains";
import type { ReactNode } from "react";
import type { HomePage } from "../../screens/manifest/campaign-home.ts";
import type { YearSoFar } from "../../table/campaign/annals.ts";
import type { CampaignPlugin, Objective } from "../../table/campaign/campaign-ui.ts";
import type { Chart } from "../../table/map/chart.ts";
import type { Piece as MapPiece } from "../../table/map/pieces.tsx";
import type { Stroke } from "../../table/map/routes.ts";
import { lastingPart } from "../../table/plugin/kit.ts";
import type { CommandUi, Fact, Narration, StatusItem, TablePlugin, Tone } from "../../table/plugin/plugin.ts";
import { type TableScene, whyNot } from "../../table/scene.ts";
import { cardName, cityName } from "../../table/words.tsx";
import { strainName } from "../outbreak/table/words.ts";
import { type TokenAppearance, TokenMark } from "./marks/token.tsx";
import { t } from "./messages.ts";

export type YearTable = TableScene<YearView>;
export type Year = YearSoFar<WorldMarks>;

/** The names that a sentence about a piece may use. */
export type Words = Record<"city" | "from" | "who", string>;

export interface PieceAppearance extends TokenAppearance {
  /** What it is called, a colon, and what it means for its city. */
  fact: string;
  tone?: Tone;
  /** The tallies that an objective may ask for by going to such pieces. */
  deeds?: readonly string[];
  /** The entry of the annals that says how one came to stay. */
  origin?: AnnalKind;
  placed?(words: Words): string;
  removed?(words: Words): string | undefined;
  moved?(words: Words): string;
}

export interface LineAppearance {
  draw(strokes: readonly Stroke[]): ReactNode;
  /** What it means for a city at one end, given the name of the other. */
  fact(other: string, isStart: boolean): string | undefined;
  /** The entry of the annals that says how one came to stay. */
  origin?: AnnalKind;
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
  /** What a city's trust means for it, and how its helper is introduced. */
  trust: Partial<Record<"fact" | "introduction", (city: CityId, helper: string) => string>>;
}

/** What an amendment leaves on the world. It is drawn at the table and on the campaign's home, and after a lapse. */
export interface LastingMarks {
  pieces?(year: Year): MapPiece[];
  underlay?(year: Year, chart: Chart): ReactNode;
  cityFacts?(city: CityId, year: Year): Fact[];
  /** The rest are for the home alone. */
  worldFacts?(year: Year): Fact[];
  characterFacts?(character: string, year: Year): Fact[];
  page?: HomePage<WorldMarks>;
}

export interface YearPlugin
  extends TablePlugin<YearView>,
    CampaignPlugin<YearView, WorldMarks>,
    Partial<YearAppearances> {
  lasting?: LastingMarks;
  /** More about how an objective stands. */
  standing?(goal: Goal, scene: YearTable): Partial<Objective> | undefined;
  /** Shown after the month's objectives. */
  extras?(scene: YearTable): Objective[];
  /** Gets each of the table's counters, and returns it changed or unchanged. */
  counter?(item: StatusItem, scene: YearTable): StatusItem;
}

export function pluginsOf({ kit }: YearTable): readonly YearPlugin[] {
  return kit.plugins as readonly YearPlugin[];
}

export function lastingMarks({ kit }: Year): LastingMarks[] {
  return ([...kit.lapsed, ...kit.plugins] as YearPlugin[]).flatMap(({ lasting }) => lasting ?? []);
}

export function yearOf({ view, board, kit }: YearTable): Year {
  return { campaign: view.campaign, marks: view, board, kit };
}

/** The appearances of one kind that the story has brought so far. */
export function appearancesOf<K extends keyof YearAppearances>(
  { kit }: Pick<Year, "kit">,
  kind: K,
): YearAppearances[K] {
  return lastingPart<YearAppearances, K>(kit, kind);
}

/** The scene as the rules' own functions take it. */
export function groundOf({ view, board, engine }: YearTable): YearScene {
  return { now: view, board, rules: engine.rules(view) };
}

export function cityOfSeat({ view }: YearTable, seat: SeatId): CityId {
  return seatAt(view, seat).city;
}

const HEADLINE_MS = 2200;

/** Something that happens in a city and is worth large letters over the map, with its token beside the words. */
export function headlineAt(
  city: CityId,
  token: TokenAppearance,
  told: Narration<YearView> & { headline: string },
): Narration<YearView> {
  return { city, mark: <TokenMark appearance={token} size={16} />, pauseMs: HEADLINE_MS, ...told };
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

interface RegionCardWords {
  detail(words: { strain: string }): string;
  deed(words: Record<"strain" | "city" | "card", string>): string;
}

/** For a command that spends any one card of the region in which the pawn stands. */
export function regionCardControl<C extends Command & { card: CardId }>(
  { name, label, token }: Control,
  { detail, deed }: RegionCardWords,
): CommandUi<YearView, C> {
  return {
    label,
    questions: { card: t("spend.which") },
    describe({ card }, scene, seat) {
      const city = cityOfSeat(scene, seat);
      const strain = strainName(scene, strainOf(scene.board, city));
      return deed({ strain, city: cityName(scene, city), card: cardName(scene, card) });
    },
    button(commands, scene, seat) {
      const { board, view } = scene;
      const region = strainOf(board, cityOfSeat(scene, seat));
      // With no card that fits, one of another strain draws the rule's own sentence on what is needed.
      const card =
        seatAt(view, seat).hand.find((held) => strainOfCard(board, held) === region) ??
        board.ids.find((city) => strainOf(board, city) !== region);
      return {
        detail: detail({ strain: strainName(scene, region) }),
        mark: <TokenMark appearance={token} size={22} />,
        commands,
        asks: true,
        reason: whyNot(scene, seat, { do: name, card } as Command),
      };
    },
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
