import { awaited } from "@feverline/rules/engine/game";
import type { Command } from "@feverline/rules/engine/vocabulary";
import type { OutbreakScenario } from "@feverline/rules/outbreak/scenario";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { table } from "@feverline/rules/testing/rapid-response";
import { decide } from "../bot.ts";
import type { Level, Situation, Strategy } from "../strategy.ts";

export const RIME = ["dublin", "lisbon", "naples", "kyiv", "tbilisi"];
export const THREE_CURES = { ember: "eradicated", ochre: "eradicated", sloe: "eradicated" } as const;

/** Long enough that the bot feels no hurry, and of no use to the Rime cure. */
const LONG_DECK = [
  ...["suva", "perth", "darwin", "cebu", "sydney", "singapore", "busan", "sapporo", "yangon", "colombo"],
  ...[
    "luanda",
    "accra",
    "dakar",
    "muscat",
    "cape-town",
    "antananarivo",
    "recife",
    "manaus",
    "la-paz",
    "montevideo",
  ],
];

export type Table = ReturnType<typeof table>;

export function position(fields: Partial<OutbreakScenario>): Table {
  return table({ playerDeck: LONG_DECK, ...fields });
}

/** Makes the top of the infection deck common knowledge, as an epidemic would have. */
export function withKnownTop(at: Table, count: number): Table {
  at.state.infectionLayers = [{ size: count, cards: at.state.infectionDeck.slice(0, count).sort() }];
  return at;
}

export function situationAt(at: Table, seat = awaited(at.state)[0]): Situation {
  return { ...at.report(seat), seat, seed: "test" };
}

/** Has bots play every seat up to the end of this turn's actions, and gives their commands. */
export function playActions(at: Table, level: Level, strategy?: Strategy): Command[] {
  const commands: Command[] = [];
  while (!at.state.result) {
    const situation = situationAt(at);
    const command = decide(level, situation, strategy)?.command;
    if (!command || command.do === "end-turn") break;
    if (rapidResponse.check(at.view(situation.seat), situation.seat, command))
      throw new Error("An illegal choice");
    const { do: name, ...args } = command;
    at.send(situation.seat, name, args);
    commands.push(command);
  }
  return commands;
}
