import type { Plan, Situation, Strategy } from "../strategy.ts";

/** Whether the rules would refuse one of its steps, as far as the seat can foresee. */
function breaksDown({ engine }: Strategy, { view, seat }: Situation, { commands }: Plan): boolean {
  let now = view;
  for (const command of commands) {
    if (engine.check(now, seat, command)) return true;
    const next = engine.predict(now, seat, command)?.view;
    if (!next || next.prompt) return false;
    now = next;
  }
  return false;
}

/**
 * A search can overlook a rule, such as a toll that takes the card which its errand needs. A bot plans again after
 * each command, but a hint is shown as a whole turn.
 */
export function wholePlansFirst(strategy: Strategy): Strategy {
  return {
    ...strategy,
    *plans(situation, level) {
      const broken: Plan[] = [];
      for (const plan of strategy.plans(situation, level)) {
        if (breaksDown(strategy, situation, plan)) broken.push(plan);
        else yield plan;
      }
      yield* broken;
    },
  };
}
