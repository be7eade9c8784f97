import { checkArguments, extraArgument } from "./arguments.ts";
import type { Look, Scene } from "./module.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { AnyCommandRule } from "./rules.ts";
import { type Command, SERVER } from "./vocabulary.ts";

const UNKNOWN = refuse("unknown-command", "That is not a move in this game.");
const NOT_SEATED = refuse("not-seated", "That seat is not yours.");
const GAME_OVER = refuse("game-over", "The game is over.");
const NOT_YOUR_TURN = refuse("not-your-turn", "It is not your turn.");
const WAITING = refuse("waiting", "The table is waiting for an answer first.");
const NOT_ASKED = refuse("not-asked", "The table is not waiting for that from you.");
const STALE_PROMPT = refuse("stale-prompt", "That question has already been settled.");
const NO_EVENTS_NOW = refuse("no-events-now", "Events cannot be played at this moment.");

/** R44. */
export function eventsAllowed({ now, rules }: Scene): boolean {
  if (now.result) return false;
  if (!now.prompt) return now.phase === "actions";
  return rules.prompts.get(now.prompt.kind)?.allowsEvents?.(now.prompt) ?? false;
}

function checkActive({ now, seat }: Look): Refusal | undefined {
  if (now.result) return GAME_OVER;
  if (now.active !== seat) return NOT_YOUR_TURN;
  return now.prompt || now.phase !== "actions" ? WAITING : undefined;
}

function checkTiming(look: Look, rule: AnyCommandRule): Refusal | undefined {
  const { now, seat } = look;
  if (seat === SERVER) return rule.timing === "server" ? undefined : UNKNOWN;
  if (!now.you.includes(seat)) return NOT_SEATED;
  if (now.phase === "over") return GAME_OVER;
  switch (rule.timing) {
    case "action":
    case "free":
      return checkActive(look);
    case "event":
      return eventsAllowed(look) ? undefined : NO_EVENTS_NOW;
    case "answer":
      return now.prompt?.kind === rule.answers && now.prompt?.seats.includes(seat) ? undefined : NOT_ASKED;
    case "server":
      return UNKNOWN;
    default:
      return undefined;
  }
}

export function costOf(rule: AnyCommandRule, command: Command): number {
  return rule.timing === "action" ? (rule.cost?.(command) ?? 1) : 0;
}

function checkCost({ now }: Look, cost: number): Refusal | undefined {
  if (cost <= now.actionsLeft) return undefined;
  if (now.actionsLeft === 0) return refuse("no-actions", "You have no actions left.");
  return refuse("no-actions", `That takes ${cost} actions, and you have ${now.actionsLeft}.`);
}

function checkOnward(rule: AnyCommandRule, { onward }: Command): Refusal | undefined {
  if (onward === undefined) return undefined;
  if (rule.timing !== "action") return extraArgument("onward");
  return typeof onward === "boolean" ? undefined : refuse("bad-argument", '"onward" must be true or false.');
}

function tooLate({ now: { prompt }, rules }: Look, command: Command): Refusal {
  const message = prompt && rules.prompts.get(prompt.kind)?.tooLate?.(prompt, command);
  return message ? refuse(STALE_PROMPT.code, message) : STALE_PROMPT;
}

/** Why the seat may not give this command. It can be anything that came off the wire. */
export function judge(look: Look, command: Command): Refusal | undefined {
  const known = look.rules.commands.get(command?.do);
  if (!known) return UNKNOWN;
  const quoted = command.prompt;
  if (quoted !== undefined && quoted !== look.now.prompt?.id) return tooLate(look, command);
  const { rule, signature } = known;
  return (
    checkTiming(look, rule) ??
    checkArguments(look, signature, command) ??
    checkOnward(rule, command) ??
    checkCost(look, costOf(rule, command)) ??
    rule.check?.(look, command)
  );
}

export function offerAll(look: Look, rules: readonly AnyCommandRule[], out: Command[]): void {
  for (const rule of rules) rule.offer?.(look, out);
}

export function legalCommands(look: Look): Command[] {
  const { now, seat, rules } = look;
  const out: Command[] = [];
  if (now.phase === "over" || !now.you.includes(seat)) return out;
  if (!checkActive(look)) {
    if (now.actionsLeft > 0) offerAll(look, rules.byTiming.action, out);
    offerAll(look, rules.byTiming.free, out);
  } else if (now.prompt?.seats.includes(seat)) {
    for (const rule of rules.byTiming.answer) if (rule.answers === now.prompt.kind) rule.offer?.(look, out);
  }
  if (eventsAllowed(look)) offerAll(look, rules.byTiming.event, out);
  offerAll(look, rules.byTiming.own, out);
  return out;
}
