import type { TurningPoint } from "@feverline/rules/campaign/account";
import type { Annal } from "@feverline/rules/campaign/annals";
import { originOf, rosterName } from "../../../table/campaign/annals.ts";
import type { CampaignPlugin } from "../../../table/campaign/campaign-ui.ts";
import { OUTCOME_TONES } from "../../../table/campaign/months.ts";
import { lastingPart } from "../../../table/plugin/kit.ts";
import type { ToldPoint } from "../../manifest/campaign-home.ts";
import type { MarksProps } from "../page-props.ts";
import type { BookGame } from "./book.ts";
import { t } from "./messages.ts";

/** Besides the game's end. */
const MOST_POINTS = 7;
/** Of the lightest, such as single outbreaks, which most games are full of. */
const MOST_SLIGHT = 2;

export interface Line extends ToldPoint {
  /** `null` for the end of a game whose length is not known. */
  turn: number | null;
}

function tell({ year, home }: MarksProps, game: BookGame, point: TurningPoint): ToldPoint | undefined {
  const { kind, city, character, about: title = "" } = point;
  if (kind === "reversal") return { text: t("point.reversal", { title }), tone: "caution", weight: 3 };
  if (kind === "objective-met" || kind === "objective-failed")
    return {
      text: t(`point.${kind}`, { title }),
      tone: kind === "objective-met" ? "good" : "danger",
      weight: 2,
    };
  const name = character === null ? t("point.someone") : rosterName(year, character);
  return home.chronicle.tell(point, { name, city: year.board.byId.get(city ?? "")?.name ?? "" }, game.marks);
}

function tellAnnal(props: MarksProps, game: BookGame, annal: Annal): ToldPoint | undefined {
  const { year, home } = props;
  // An entry that the witness keeps too has the same kind and fields as its turning point.
  const witnessed = tell(props, game, annal as unknown as TurningPoint);
  if (witnessed) return game.account ? undefined : witnessed;
  const hasWords = lastingPart<CampaignPlugin, "annals">(year.kit, "annals")[annal.kind];
  if (!hasWords || home.chronicle.routine.includes(annal.kind)) return undefined;
  return { text: originOf(year, annal).text, weight: 2 };
}

/** The weightiest moments of a game in order, from its account and the annals, and then how it ended. */
export function turningPoints(props: MarksProps, game: BookGame): Line[] {
  const { index, account, outcome, reason } = game;
  const dated = (turn: number, told: ToldPoint | undefined): (ToldPoint & { turn: number })[] =>
    told ? [{ ...told, turn }] : [];
  const annals = props.year.campaign.annals?.filter((annal) => annal.game === index && annal.turn > 0) ?? [];
  const told = (some: readonly TurningPoint[]): ReturnType<typeof dated> =>
    some.flatMap((point) => dated(point.turn, tell(props, game, point)));
  const isObjective = ({ kind }: TurningPoint): boolean => kind === "objective-met";
  const points = account?.points ?? [];
  const lastTurn = account?.pressure.length ? account.pressure.length - 1 : null;
  const all = [
    ...told(points.filter((point) => !isObjective(point))),
    ...annals.flatMap((annal) => dated(annal.turn, tellAnnal(props, game, annal))),
    // After the deeds that met them. The one that won the game is told as its end.
    ...told(points.filter((point) => isObjective(point) && (outcome !== "won" || point.turn !== lastTurn))),
  ].sort((a, b) => a.turn - b.turn);
  // Of those that weigh the same, the later ones had more to do with the end.
  const slight = all.filter(({ weight }) => weight === 1).slice(-MOST_SLIGHT);
  const weighty = all.filter(({ weight }) => weight > 1).sort((a, b) => a.weight - b.weight);
  const kept = [...slight, ...weighty].slice(-MOST_POINTS);
  const end: Line = {
    turn: lastTurn,
    text: t(outcome === "won" && reason === "objectives" ? "ended.won" : `ended.${reason}`),
    tone: OUTCOME_TONES[outcome],
    weight: 3,
  };
  return [...all.filter((line) => kept.includes(line)), end];
}
