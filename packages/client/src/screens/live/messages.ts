import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("session", {
  loading: "Setting the table…",
  menu: "Table menu",
  result: "Result",
  history: "Look back",
  screen: "Shared screen",
  "screen.leave": "Leave the shared screen",
  "screen.reading": "Reading mode",
  "screen.full": "Fill the screen",
  summons: "● Your move: {{name}}",
  devices: "Your devices and notices",
  home: "Home",
  emptySeat: "Seat {{number}} is empty, and the game will wait for it.",
  "emptySeat.daily": "If someone who has seen the deal takes it, the game is not ranked.",
});
