import type { Review } from "@feverline/protocol/routes/reviews";
import type { ReactElement } from "react";
import { Link, useSearchParams } from "wouter";
import { percent, seatAppearance } from "../../table/words.tsx";
import { Choice } from "../../ui/controls/choice.tsx";
import { ChanceChart } from "./chance-chart.tsx";
import { isSound, lastChance, points, signed } from "./figures.ts";
import { Luck } from "./luck.tsx";
import { t } from "./messages.ts";
import type { ReviewedGame } from "./reviewed-game.ts";
import { TurningPointView } from "./turning-point.tsx";

/** A sum over a whole game gathers the errors of every turn, so it is given only in words. */
const EVEN_LUCK = 0.2;

interface ReportProps {
  review: Review;
  game: ReviewedGame;
}

function Verdict({ review }: Pick<ReportProps, "review">): ReactElement {
  const { turns, verdict } = review;
  const sound = turns.filter((turn) => isSound(review, turn)).length;
  const luck = turns.reduce((sum, turn) => sum + turn.luck, 0);
  const isUnlucky = verdict === "unlucky" || verdict === "mostly-unlucky" || luck <= -EVEN_LUCK;
  const figures = [
    [t("sum.start"), percent(turns[0]?.chance ?? 0)],
    [t("sum.sound"), t("sum.of", { sound, turns: turns.length })],
    [t("sum.luck"), t(isUnlucky ? "sum.unkind" : luck < EVEN_LUCK ? "even" : "sum.kind")],
  ];
  return (
    <div className="stack">
      <h1>{t(`${verdict}.title`)}</h1>
      <p>{t(`${verdict}.body`, { chance: lastChance(review), turn: turns.at(-1)?.turn ?? 1 })}</p>
      <dl className="review-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The chart's figures, for anyone who would rather read them. */
function EveryTurn({ review: { turns, noise }, game }: ReportProps): ReactElement {
  const scene = game.sceneAt(0);
  const columns = ["turns.turn", "turns.who", "turns.chance", "turns.choices", "sum.luck"] as const;
  return (
    <details className="disclosure">
      <summary>{t("turns.title")}</summary>
      <table className="review-turns">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {turns.map(({ turn, seat, stateID, chance, choices, luck }) => (
            <tr key={turn}>
              <th scope="row">
                <Link href={`/replays/${game.table.id}?at=${stateID}`}>{t("point.name", { turn })}</Link>
              </th>
              <td>{seatAppearance(scene, seat).title}</td>
              <td>{percent(chance)}</td>
              <td>
                {Math.abs(choices) < noise ? <span className="soft">{t("even")}</span> : signed(choices)}
              </td>
              <td>{signed(luck)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Report({ review, game }: ReportProps): ReactElement {
  const [search, setSearch] = useSearchParams();
  const { turningPoints } = review;
  const costly = review.turns.filter((turn) => !isSound(review, turn)).length;
  const point = turningPoints.find(({ turn }) => String(turn) === search.get("turn")) ?? turningPoints[0];
  return (
    <>
      <div className="review-top">
        <Verdict review={review} />
        <ChanceChart review={review} game={game} turn={point?.turn} />
      </div>
      {game.timeline[0].view.hands === "private" && <p className="soft small">{t("method.private")}</p>}
      <section className="panel stack" aria-labelledby="review-points">
        <h2 id="review-points">{t("points.title")}</h2>
        {costly > turningPoints.length && point && <p>{t("points.most", { count: turningPoints.length })}</p>}
        {point && turningPoints.length > 1 && (
          <Choice
            label={t("points.choose")}
            value={point.turn}
            options={turningPoints.map(({ turn }) => ({ value: turn, label: t("point.name", { turn }) }))}
            onChange={(turn) => setSearch({ turn: String(turn) }, { replace: true })}
          />
        )}
        {point ? <TurningPointView key={point.turn} point={point} game={game} /> : <p>{t("points.none")}</p>}
      </section>
      <Luck review={review} game={game} />
      <div>
        <EveryTurn review={review} game={game} />
        <details className="disclosure">
          <summary>{t("method.title")}</summary>
          <div className="stack review-method">
            <p>{t("method.chance")}</p>
            <p>{t("method.fair")}</p>
            <p>{t("method.luck")}</p>
            <p>{t("method.noise", { points: points(review.noise) })}</p>
          </div>
        </details>
      </div>
    </>
  );
}
