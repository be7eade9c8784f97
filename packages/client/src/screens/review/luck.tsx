import type { Review, ReviewedTurn } from "@feverline/protocol/routes/reviews";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { ReactElement } from "react";
import { capitalised, cardNames, who } from "../../table/words.tsx";
import { signedPoints } from "./figures.ts";
import { t } from "./messages.ts";
import type { ReviewedGame } from "./reviewed-game.ts";

const MOST_SWINGS = 3;

/** From the start of a turn to the start of the next. */
function eventsOf({ timeline }: ReviewedGame, { stateID }: ReviewedTurn): GameEvent[] {
  const later = timeline.filter((moment) => moment.stateID > stateID).flatMap(({ events }) => events);
  const end = later.findIndex(({ type }) => type === "turn-started");
  return end === -1 ? later : later.slice(0, end);
}

function isBlow({ type }: GameEvent): boolean {
  return type === "epidemic" || type === "outbreak";
}

function storyOf(game: ReviewedGame, turn: ReviewedTurn): string {
  const scene = game.sceneAt(turn.stateID);
  const events = eventsOf(game, turn);
  const infected = (from: string): string[] =>
    events.flatMap((event) => (event.type === "infection-card" && event.from === from ? event.city : []));
  const drawn = events.flatMap((event) => (event.type === "cards-drawn" ? event.cards : []));
  const kept = drawn.filter((card) => card !== "epidemic");
  const outbreaks = events.flatMap((event) => (event.type === "outbreak" ? event.city : []));
  const say = (key: "luck.epidemic" | "luck.outbreak" | "luck.infected", cities: string[]): string[] =>
    cities.length > 0
      ? [t(key, { count: cities.length, cities: cardNames(scene, [...new Set(cities)]) })]
      : [];
  return [
    ...(kept.length > 0
      ? [capitalised(t("luck.drew", { who: who(scene, turn.seat), cards: cardNames(scene, kept) }))]
      : []),
    ...say("luck.epidemic", infected("bottom")),
    ...(outbreaks.length > 0 ? say("luck.outbreak", outbreaks) : say("luck.infected", infected("top"))),
  ].join(" ");
}

/** The few draws that moved the chance most, either way. */
export function Luck({ review, game }: { review: Review; game: ReviewedGame }): ReactElement | null {
  // With private hands the chance also moves because the next player knows other cards, which no draw explains.
  const isOfTheDraw = (turn: ReviewedTurn): boolean =>
    game.timeline[0].view.hands === "open" || (turn.luck < 0 && eventsOf(game, turn).some(isBlow));
  const swings = review.turns
    .filter((turn) => Math.abs(turn.luck) >= 2 * review.noise && isOfTheDraw(turn))
    .sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck))
    .slice(0, MOST_SWINGS)
    .sort((a, b) => a.turn - b.turn);
  if (swings.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="review-luck">
      <h2 id="review-luck">{t("luck.title")}</h2>
      <ul className="plain-list review-swings">
        {swings.map((turn) => (
          <li key={turn.turn} className="panel">
            <span className="eyebrow">{t("luck.turn", { turn: turn.turn })}</span>
            <strong data-good={turn.luck > 0 || undefined}>{signedPoints(turn.luck)}</strong>
            <p className="small">{storyOf(game, turn)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
