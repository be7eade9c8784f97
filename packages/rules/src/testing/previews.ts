import { expect } from "vitest";
import type { Engine } from "../engine/game.ts";
import { needsConfirming } from "../engine/preview.ts";
import type { State, View } from "../engine/state.ts";
import { SERVER } from "../engine/vocabulary.ts";
import { type Move, viewerFor } from "./random-play.ts";

/** The move costs what its preview said, and does nothing for good that the player was not asked about. */
export function expectPreviewHolds<S extends State, V extends View>(
  engine: Engine<S, V, never>,
  { before, seat, command, after, events }: Move<S>,
): void {
  const timing = engine.rules(before).commands.get(command.do)?.rule.timing;
  if (seat === SERVER || timing === "aside" || timing === "own") return;
  const preview = engine.preview(engine.view(before, viewerFor(before, seat)), seat, command);
  const name = JSON.stringify(command);
  if (!preview) throw new Error(`${name} has no preview`);
  // A preview takes consent for granted.
  if (timing === "answer" || after.prompt?.kind === "consent") return;

  if (timing === "action") expect(preview.actions, name).toBe(before.actionsLeft - after.actionsLeft);
  const gone = before.seats[seat].hand.filter((card) => !after.seats[seat].hand.includes(card));
  // What follows a seal or a prompt may cost cards too.
  if (preview.final) expect(gone, name).toEqual(expect.arrayContaining(preview.spends));
  else expect(preview.spends, name).toEqual(gone);

  if (preview.result) expect(after.result, name).toEqual(preview.result);
  if (command.do === "end-turn" && after.result?.reason === "cards") {
    expect(preview.result, name).toEqual(after.result);
    expect(needsConfirming(preview), name).toBe(true);
  }
  // C5: only the server knows at which moment the story will speak.
  const interrupted = before.campaign?.bookmark !== after.campaign?.bookmark;
  if (!preview.final && !interrupted) expect(after.undo?.length, name).toBeGreaterThan(0);
  const debriefs = events.some(({ type }) => type === "objective-settled");
  if (preview.final && preview.final !== "play-on" && !debriefs) expect(after.undo, name).toEqual([]);
}
