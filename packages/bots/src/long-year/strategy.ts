import type { Command, CommandOf } from "@feverline/rules/engine/vocabulary";
import { longYear } from "@feverline/rules/long-year/game";
import type { YearLook, YearView } from "@feverline/rules/long-year/state";
import { boardOf } from "@feverline/rules/map/board";
import { cityOf, neighboursOf } from "@feverline/rules/play/pawns";
import { outbreakStrategy } from "../outbreak/strategy.ts";
import type { Plan, Situation, Strategy, ThinkingLevel } from "../strategy.ts";
import { YEAR_ADVISERS } from "./advice.ts";
import { proposalFor } from "./decisions.ts";
import { canDeliverThisTurn } from "./journeys.ts";
import { depthAt } from "./survey.ts";

const inPlay = outbreakStrategy<YearView>(longYear, YEAR_ADVISERS);

/** What a favour is not spent on. */
const IDLE: readonly string[] = [
  "end-turn",
  "drive",
  "shuttle",
  "direct-flight",
  "charter-flight",
  "play",
  "show",
  "muster",
];

/** The search takes a ferry for a route. This parts a drive into its true legs. */
function withFerries(
  look: YearLook,
  { to, via = [], ...rest }: CommandOf<"drive">,
  start: string,
): Command[] {
  const stops = [...via, to];
  const crossing = stops.findIndex(
    (stop, leg) => !neighboursOf(look, stops[leg - 1] ?? start).includes(stop),
  );
  if (crossing < 0) return [{ ...rest, to, ...(via.length > 0 && { via }) }];
  return stops.map((stop, leg) =>
    neighboursOf(look, stops[leg - 1] ?? start).includes(stop)
      ? { ...rest, to: stop }
      : { ...rest, do: "ferry", to: stop },
  );
}

function bySea(look: YearLook, { commands, reason }: Plan): Plan {
  const places = look.now.seats.map(({ city }) => city);
  const legs = commands.flatMap((command) => {
    if (!("to" in command) || command.to === undefined) return command;
    const pawn = ("pawn" in command ? command.pawn : undefined) ?? look.seat;
    const start = places[pawn] ?? command.to;
    places[pawn] = command.to;
    return command.do === "drive" ? withFerries(look, command, start) : command;
  });
  return { commands: legs, reason };
}

/** Whether one more action, after the turn's last, would go on real work. */
function wantsFavour(look: YearLook, situation: Situation<YearView>): boolean {
  const { view, seat } = situation;
  if (view.actionsLeft > 0 || longYear.check(view, seat, { do: "call-favour" })) return false;
  const [plan] = inPlay.plans({ ...situation, view: { ...view, actionsLeft: 1 } }, "quick");
  const name = plan?.commands[0]?.do ?? "end-turn";
  return name === "treat" ? depthAt(look, cityOf(look, seat)) > 1 : !IDLE.includes(name);
}

function* freePlans(look: YearLook, situation: Situation<YearView>): Iterable<Plan> {
  const cures: Command[] = [];
  look.rules.commands.get("cure-at-once")?.rule.offer?.(look, cures);
  if (cures[0]) yield { commands: [cures[0]], reason: "Curing a strain that we know well." };
  if (canDeliverThisTurn(look))
    yield { commands: [{ do: "load-doses" }], reason: "Loading doses to deliver." };
  if (wantsFavour(look, situation))
    yield { commands: [{ do: "call-favour" }], reason: "Calling in a favour." };
}

function* plans(situation: Situation<YearView>, level: ThinkingLevel): Iterable<Plan> {
  const { view, seat, seed } = situation;
  const look = { now: view, board: boardOf(view), rules: longYear.rules(view), seat };
  const { prompt } = view;
  if (prompt?.kind === "story") {
    yield { commands: [{ do: "ready", prompt: prompt.id }], reason: "Ready." };
  } else if (prompt?.kind === "decision") {
    const command: Command = prompt.proposal
      ? { do: "vote", prompt: prompt.id, agree: true }
      : proposalFor(look, prompt, seed);
    yield { commands: [command], reason: "Choosing for the year ahead." };
  } else {
    yield* freePlans(look, situation);
    for (const plan of inPlay.plans(situation, level)) yield view.pieces.pier ? bySea(look, plan) : plan;
  }
}

export const longYearStrategy: Strategy<YearView> = { engine: longYear, plans };
