import { clone } from "./clone.ts";
import { costOf } from "./judge.ts";
import type { Consent, Look, Play, Scene } from "./module.ts";
import type { AnyCommandRule } from "./rules.ts";
import { playerAt, samePerson } from "./state.ts";
import { ask, askAgain } from "./steps.ts";
import type { Command, SeatId } from "./vocabulary.ts";

export function ruleOf({ rules }: Scene, command: Command): AnyCommandRule {
  const known = rules.commands.get(command.do);
  if (!known) throw new Error(`No module in force has the command ${command.do}`);
  return known.rule;
}

/** Carries out a legal command that has whatever consent it needs. */
export function perform(
  play: Play,
  seat: SeatId,
  command: Command,
  rule: AnyCommandRule = ruleOf(play, command),
): void {
  if (rule.timing === "event") askAgain(play);
  if (rule.timing === "event" || rule.timing === "action" || rule.timing === "free") play.mover = seat;
  play.now.actionsLeft -= costOf(rule, command);
  rule.run(play, seat, command);
}

function mustAsk({ now, seat }: Look, consent: Consent): boolean {
  if (consent.request) return true;
  return !samePerson(now, seat, consent.seat) && !playerAt(now, consent.seat).standingConsent;
}

/** Carries out a legal command, or first puts it to the seat that must agree (R46). */
export function performOrPropose(play: Play, look: Look, command: Command): void {
  const rule = ruleOf(play, command);
  const consent = rule.consent?.(look, command);
  if (!consent || !mustAsk(look, consent)) {
    perform(play, look.seat, command, rule);
    return;
  }
  const proposal = clone(command);
  if ("prompt" in proposal) delete proposal.prompt;
  const interruptible = play.now.prompt === null || play.now.prompt.kind !== "window";
  askAgain(play);
  ask(play, {
    kind: "consent",
    seats: [consent.seat],
    by: look.seat,
    about: command.do,
    command: proposal,
    request: consent.request ?? false,
    interruptible,
  });
  play.events.push({ type: "proposed", by: look.seat, seat: consent.seat, about: command.do });
}
