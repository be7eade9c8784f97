import { rapidResponseStage } from "@feverline/rules/rapid-response/scenario";
import type { Opening } from "./server.ts";

type Position = Omit<Parameters<typeof rapidResponseStage.load>[0], "game">;

/** Starts Rapid Response from a scenario's position. Its `commands` are not played. */
export function fromScenario(position: Position): Opening {
  return { state: rapidResponseStage.load({ game: "rapid-response", ...position }) };
}
