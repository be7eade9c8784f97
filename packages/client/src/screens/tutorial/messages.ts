import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("tutorial", {
  title: "Tutorial",
  coach: "Coach",
  progress: "Step {{step}} of {{count}}",
  next: "Next",
  showMe: "Do it for me",
  restartStep: "Start this step again",
  offLesson: "Not just yet. {{task}}",
  readFirst: "Not just yet. Read the coach's note, then press Next.",
  lost: "That one got away",
  "lost.text": "It happens to the best teams. Go back to the last task and try it another way.",
  "lost.retry": "Try again",
  home: "Home",
  rules: "Read the rules",
  missing: "This server has no tutorial by that name.",
});
