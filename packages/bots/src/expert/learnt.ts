import { Judge } from "../win-chance/judge.ts";
import { NeuralNet } from "../win-chance/net/neural-net.ts";
import { unpackWeights } from "../win-chance/net/stored-weights.ts";
import weights from "../win-chance/weights.json" with { type: "json" };
import { Player } from "./player.ts";

let player: Player | undefined;

/** With the weights that `npm run tune:chance` wrote. It is made when it is first needed. */
export function learntPlayer(): Player {
  player ??= new Player(new Judge(new NeuralNet(unpackWeights(weights))));
  return player;
}
