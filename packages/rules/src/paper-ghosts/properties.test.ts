import { describe } from "vitest";
import { pick } from "../engine/random.ts";
import { testProperties } from "../testing/properties.ts";
import { paperGhosts } from "./game.ts";
import { expectPiecesConserved, RANDOM_WEIGHTS, scrambleGhosts } from "./testing/conserved.ts";

describe("whole practice missions of Paper Ghosts", () =>
  testProperties(
    {
      engine: paperGhosts,
      start({ seed, runners, hands }, rng) {
        const { state } = paperGhosts.setup({ seed, runners, options: { hands } });
        // Random play finds no target and burns nobody by itself.
        state.teams = [
          { affiliation: "allied", city: "gander" },
          { affiliation: "neutral", city: pick(rng, state.objectives[1].candidates) },
        ];
        for (const city of ["gander", "lisbon", "havana", "winnipeg", "mexico-city"])
          state.surveillance[city] = 3;
        state.identities[0].alias.revealed = state.cover[0].splice(0, 6);
        state.identities[0].alias.concealed = 2;
        return state;
      },
      expectConserved: expectPiecesConserved,
      scramble: scrambleGhosts,
      weights: RANDOM_WEIGHTS,
      mustReach: [
        "target-revealed",
        "candidate-ruled-out",
        "alias-burned",
        "liability-gained",
        "incident-effect",
        "escalation",
      ],
    },
    8,
  ));
