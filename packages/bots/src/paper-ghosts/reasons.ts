import type { Command } from "@feverline/rules/engine/vocabulary";
import { nameOf } from "@feverline/rules/map/board";
import { AFFILIATION_NAMES } from "@feverline/rules/paper-ghosts/map";
import { openObjectives } from "@feverline/rules/paper-ghosts/objectives";
import type { GhostLook } from "@feverline/rules/paper-ghosts/state";
import { cityOf } from "@feverline/rules/play/pawns";

const DEALING = { exposed: "Exposing", retired: "Retiring", run: "Taking over" };

/** What the command is for, and how much that matters beside the plan's other commands. */
function purposeOf({ now, board }: GhostLook, command: Command, here: string): [number, string] {
  switch (command.do) {
    case "acquire":
      return [9, `Acquiring "${now.objectives.find(({ id }) => id === command.objective)?.title}".`];
    case "assemble":
      return [8, `Assembling a team in ${here}.`];
    case "write-ghost":
      return [8, `Writing the ghost into ${nameOf(board, command.city)}.`];
    case "send-pin":
      return [8, `Sending PIN to ${nameOf(board, command.city)}.`];
    case "see-off":
      return [8, `Seeing off the ghost in ${here}.`];
    case "call-on":
      return [7, `${DEALING[command.fate]} the ghost in ${here}.`];
    case "carry":
      return [7, `Carrying the evidence to ${nameOf(board, command.to)}.`];
    case "mislead":
      return [6, `Sending the Inspector to ${nameOf(board, command.card)}.`];
    case "convene":
      return [8, `Convening a summit in ${here}.`];
    case "identify":
    case "enquire":
      return [7, `Narrowing down the target from ${here}.`];
    case "escort":
      return [7, `Escorting the defector to ${nameOf(board, command.to)}.`];
    case "discredit":
      return [6, `Discrediting the report in ${here}.`];
    case "talk-down":
      return [6, `Talking down the incident in ${here}.`];
    case "tunnel":
    case "dig":
      return [6, `Tunnelling into ${nameOf(board, command.city)}.`];
    case "plant-story":
      return [6, `Planting a story in ${nameOf(board, command.card)}.`];
    case "give":
    case "take":
    case "post-letter":
    case "collect-letter":
      return [5, "Getting the cards for a team into one hand."];
    case "build-safehouse":
      return [4, `Opening a safehouse in ${here}.`];
    case "neutralize":
      return [3, `Thinning out the agents in ${here}.`];
    case "drive-team":
      return [
        2,
        `Moving the ${AFFILIATION_NAMES[command.affiliation]} team to ${nameOf(board, command.to)}.`,
      ];
    default:
      return [1, `Heading for ${here}, to be where the work is.`];
  }
}

const JOURNEYS: readonly string[] = ["drive", "scheduled-flight", "stow-away", "escort", "carry"];

const KEEPING_AN_APPOINTMENT = 5;

/** Why it is worth ending the turn in this city, if an objective asks for someone to be there. */
function appointmentIn({ now, board }: GhostLook, city: string): string | undefined {
  const objective = openObjectives(now).find(
    ({ task }) => (task?.kind === "meet" || task?.kind === "lure") && task.cities.includes(city),
  );
  return objective && `Waiting in ${nameOf(board, city)}, for "${objective.title}".`;
}

/** One line on the most telling thing that the plan does. */
export function reasonFor(look: GhostLook, commands: readonly Command[]): string {
  let here = cityOf(look, look.seat);
  let best: [number, string] = [0, "Nothing more is worth doing this turn."];
  for (const command of commands) {
    if (JOURNEYS.includes(command.do) && "to" in command) here = command.to ?? here;
    const purpose = purposeOf(look, command, nameOf(look.board, here));
    if (purpose[0] >= best[0]) best = purpose;
  }
  return best[0] < KEEPING_AN_APPOINTMENT ? (appointmentIn(look, here) ?? best[1]) : best[1];
}
