import { catalogue } from "../text/catalogue.ts";

export const t = catalogue("preferences", {
  title: "Look and sound",
  theme: "Theme",
  "theme.system": "Automatic",
  "theme.light": "Light",
  "theme.dark": "Dark",
  sound: "Sound",
  "sound.hint": "Short tones for moves, setbacks and your turn.",
});
