/** What keeps a command, and all before it, from being undone (R47). */
export type Seal =
  "draw" | "reveal" | "private-share" | "off-turn" | "story" | "decision" | "turn" | "game-end";

/** A rule that only sets `play.sealed` to `true` has shown something that was hidden. */
export function sealOf(sealed: Seal | boolean): Seal | null {
  return sealed === true ? "reveal" : sealed || null;
}

/** Whether what follows it depends on something that the players could not see. */
export function showsHidden(seal: Seal | null): boolean {
  return seal === "draw" || seal === "reveal";
}
