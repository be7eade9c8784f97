import type { TurningPoint } from "@feverline/protocol/routes/reviews";
import { playerAt, seatAt } from "@feverline/rules/engine/state";
import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { History } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { type DrawnPlan, drawnPlan } from "../../table/board/trails.ts";
import { boardStyle } from "../../table/preferences.ts";
import type { TableScene } from "../../table/scene.ts";
import {
  capitalised,
  cardNames,
  cityDescription,
  cityName,
  percent,
  sortedCards,
  who,
} from "../../table/words.tsx";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/choice.tsx";
import { usePreference } from "../../ui/preferences/preference.ts";
import TryFromHere from "../deals/try-from-here.tsx";
import { t } from "./messages.ts";
import { citiesOf, PlanMap } from "./plan-map.tsx";
import type { ReviewedGame } from "./reviewed-game.ts";

type Way = "better" | "played";

interface Move {
  seat: SeatId;
  command: Command;
}

function discardsIn(moves: readonly Move[]): string[] {
  return moves.flatMap(({ command }) => (command.do === "discard" ? command.card : []));
}

function movesOf({ seat, played, better }: TurningPoint): Record<Way, Move[]> {
  const commands = (better.commands as Command[]).filter((command) => command.do !== "end-turn");
  return { played: played.moves as Move[], better: commands.map((command) => ({ seat, command })) };
}

function planOf(scene: TableScene, point: TurningPoint, moves: readonly Move[]): DrawnPlan {
  const plan = drawnPlan(scene, moves);
  const { active } = scene.view;
  const steps = plan.steps.map((step, place) => {
    const seat = moves[place]?.seat ?? active;
    return seat === active ? step : t("point.by", { step, who: who(scene, seat) });
  });
  const discarded = discardsIn(moves).filter((card) => scene.board.byId.has(card));
  return { ...plan, steps, stops: point.kind === "discard" ? discarded : plan.stops };
}

function gist({ kind, played, better }: TurningPoint): string {
  if (kind === "win") return t("point.wins");
  return t(`point.${kind}`, { better: percent(better.chance), played: percent(played.chance) });
}

/** An event can be another seat's to play. */
function handOf(scene: TableScene, seat: SeatId): string {
  const { hand, stored } = seatAt(scene.view, seat);
  const isActive = seat === scene.view.active;
  const held = stored === null ? hand : [...hand, stored];
  if (held.length === 0) return t("point.noHand");
  const cards = cardNames(scene, sortedCards(scene, held));
  return isActive
    ? t("point.hand", { cards })
    : capitalised(t("point.hand.other", { who: who(scene, seat), cards }));
}

export function TurningPointView({ point, game }: { point: TurningPoint; game: ReviewedGame }): ReactElement {
  const { turn, seat, kind, stateID } = point;
  const scene = useMemo(() => game.sceneAt(stateID), [game, stateID]);
  const [way, setWay] = useState<Way>("better");
  const hasMap = usePreference(boardStyle) === "map";
  const moves = movesOf(point);
  const plans = { played: planOf(scene, point, moves.played), better: planOf(scene, point, moves.better) };
  const names = {
    played: t(playerAt(scene.view, seat).bot ? "point.played.bot" : "point.played"),
    better: t(kind === "discard" || kind === "event" ? "point.better.choice" : "point.better"),
  };
  const idle = { played: t(kind === "event" ? "point.kept" : "point.passed"), better: t("point.pass") };
  const { active } = scene.view;
  const { city } = seatAt(scene.view, active);
  const cities = new Set([city, ...citiesOf(plans.better), ...citiesOf(plans.played)]);

  return (
    <article className="stack review-point">
      <div>
        <h3>{t("point.heading", { turn, who: who(scene, active), city: cityName(scene, city) })}</h3>
        <p>{gist(point)}</p>
        <p className="soft small">{handOf(scene, seat)}</p>
      </div>
      <div className="review-ways">
        {(["played", "better"] as const).map((each) => (
          <section key={each} data-way={each} aria-label={names[each]}>
            <h4>{names[each]}</h4>
            {each === "better" && point.better.reason && <p className="soft small">{point.better.reason}</p>}
            {plans[each].steps.length === 0 ? (
              <p>{idle[each]}</p>
            ) : (
              <ol>
                {plans[each].steps.map((step, place) => (
                  <li key={place}>{step}</li>
                ))}
              </ol>
            )}
          </section>
        ))}
      </div>
      <div className="review-tools">
        {hasMap && (
          <Choice
            label={t("map.show")}
            value={way}
            options={(["played", "better"] as const).map((value) => ({ value, label: names[value] }))}
            onChange={setWay}
          />
        )}
        <div className="row">
          <LinkButton href={`/replays/${game.table.id}?at=${stateID}`} icon={History}>
            {t("point.replay")}
          </LinkButton>
          <TryFromHere table={game.table} stateID={stateID} />
        </div>
      </div>
      {hasMap ? (
        <PlanMap key={way} scene={scene} plan={plans[way]} tone={way === "better" ? "hint" : "plan"} />
      ) : (
        <section aria-label={t("point.cities")}>
          <h4>{t("point.cities")}</h4>
          <ul>
            {[...cities].map((each) => (
              <li key={each}>{cityDescription(scene, each)}</li>
            ))}
          </ul>
        </section>
      )}
    </article>
  );
}
