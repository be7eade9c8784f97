import type { Module } from "../engine/module.ts";
import { warn } from "../engine/preview.ts";

/** Says that a command wins or loses. A game that grades its results says so itself. */
export const result: Module = {
  id: "result",
  hooks: {
    previewing(preview) {
      if (preview.result?.outcome === "won") preview.outcomes.push("This wins the game.");
      if (preview.result?.outcome === "lost") warn(preview, "loses", "This loses the game.");
    },
  },
};
