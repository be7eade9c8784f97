import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("replay", {
  title: "Replay of {{name}}",
  replay: "Replay",
  history: "Looking back",
  controls: "Playback",
  position: "Position in the game",
  turn: "Turn {{turn}} of {{turns}}",
  moment: "Turn {{turn}} of {{turns}}, move {{move}} of {{moves}}",
  previousTurn: "Previous turn",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  nextTurn: "Next turn",
  live: "Back to live",
  yourTurn: "Your move",
  result: "The result",
});
