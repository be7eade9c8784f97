import { catalogue } from "../../ui/text/catalogue.ts";
import { isolated, listOf } from "../../ui/text/names.ts";

export const t = catalogue("presence", {
  strips: "The group",
  bot: "A bot",
  "motion.seat": "{{by}} proposes that {{to}} play for {{about}}.",
  "motion.seat.bot": "{{by}} proposes that a bot play for {{about}}.",
  "motion.host.table": "{{by}} asks to be the host while {{about}} is away.",
  "motion.host.game":
    "{{by}} asks to host this game while {{about}} is away. The campaign keeps its own host.",
  "motion.host.campaign": "{{by}} asks to be the host of the whole campaign while {{about}} is away.",
  "motion.concede": "{{by}} proposes to concede the game.",
  "motion.count": "{{ayes}} of {{needed}} votes needed.",
  "motion.waits": "It takes effect unless {{about}} is back by {{time}}.",
  "motion.waits.you": "Unless you say no, it takes effect after you leave.",
  deposed:
    "A vote replaced you as host while you were away. {{name}} is the host now, and can hand the role back.",
  "deposed.read": "Understood",
  rematch: "The group has moved on to a rematch.",
  "rematch.join": "Join the rematch",
  "rematch.watch": "Watch the rematch",
  latecomer: "Nothing has been dealt yet, so you can still play in this game.",
  "latecomer.sit": "Take a seat",
  unattended:
    "Bots do not read the story or choose for the group. The game waits until someone takes a seat back.",
  aye: "Vote yes",
  no: "Vote no",
  withdraw: "Withdraw",
  veto: "No, I am here",
  paused: "{{name}} paused the game.",
  pause: "Pause",
  resume: "Resume play",
  lent: "{{name}} is playing your seat.",
  takeBack: "Take it back",
  standing: "You are playing for {{name}}.",
  giveBack: "Give it back",
  away: "{{name}} is away.",
  "away.bot": "Let a bot play for them",
  window: "Waiting for someone to play an event or pass.",
  "window.pass": "Pass for them",
  seats: "Seats",
  "seat.here": "Here",
  "seat.away": "Last here {{when}}",
  "seat.lent": "{{name}} stands in",
  "seat.menu": "Seat {{number}}: {{name}}",
  "lend.bot": "Lend to a bot",
  "lend.person": "Lend to {{name}}",
  "propose.bot": "Propose that a bot stand in",
  "propose.person": "Propose that {{name}} stand in",
  lendable: "A friend may stand in for me",
  "lendable.hint":
    "If you are away, the others may vote your seat, and so your hand, to a person. A bot may always stand in.",
  concede: "Concede",
  "concede.warning": "Most of the players must agree.",
  "concede.marks": "The marks of this game stay.",
  leave: "Leave for good",
  "leave.warning":
    "Your seats go to whoever stands in, or are left empty. To step away for a while, lend them instead.",
  "recap.title": "Since you were last here",
  "recap.close": "To the table",
  "recap.earlier_one": "{{count}} earlier line is in the dispatches.",
  "recap.earlier_other": "{{count}} earlier lines are in the dispatches.",
});

/** A typed name inside a sentence, unable to turn the direction of the words around it. */
export function named(person: { name: string } | null): string {
  return person ? isolated(person.name) : t("bot");
}

export function allNamed(people: readonly { name: string }[]): string {
  return listOf(people.map(named));
}
