import type { Condition, StoryCard } from "@feverline/rules/campaign/story";
import { card } from "./writing.ts";

/** Enough of the year went well that a failed delivery is survived in comfort. */
const RESPECTABLE_SCORE = 40;

function completed(objective: string): Condition {
  return { condition: "completed", objective };
}

export const endings: StoryCard[] = [
  {
    ...card(
      "ending-audit",
      "A true and fair view",
      null,
      'Midnight comes, and goes on to the next time zone.\n\nThe audit is classified by both governments within the hour, the first thing they have agreed on since 1945. A private telephone is put in between the capitals, so that either can ask the other whether something is true.\n\nYou are all dismissed, for travelling on false papers. Miss Pym writes the references herself. The one for {character:auditor} says only: "Noticed."\n\nFinal score: {score}.',
    ),
    when: completed("deliver-audit"),
  },
  {
    ...card(
      "ending-farewell",
      "It is snowing here",
      null,
      "Midnight comes, and the bombers are already in their sheds.\n\nThe Sewing Box is remembered in both services as the finest network there ever was. Mr Tolliver lectures on it, and has to stop sometimes and look out of the window.\n\nPIN still reports, twice a year, that nothing much is going on. She is typed in Basement Two on a machine that smells of basil. In the drawer beneath it, {first-alias} and the rest are filed with the eleven, among friends.\n\nFinal score: {score}.",
    ),
    when: completed("deliver-farewell"),
  },
  {
    ...card(
      "ending-carried-forward",
      "Carried forward",
      null,
      "Midnight comes. Each side waits for the other, and by breakfast each has concluded that its own firmness saved the world.\n\nThey still believe in the Sewing Box. But you have left so much doubt in so many margins that nobody will act on it without a second signature, and the second signature is Miss Pym's.\n\nOn the second of January there is a new ledger on your desk. Somebody in {city:most-watched} has not been claiming for lunch.\n\nFinal score: {score}.",
    ),
    when: { condition: "score", atLeast: RESPECTABLE_SCORE },
  },
  card(
    "ending-long-night",
    "The long night",
    null,
    "At four minutes to midnight the order is given, in both capitals, and passed down to be typed.\n\nIn Washington it reaches Miss Pym, who finds that it is on the wrong form. In Moscow it reaches an inspector on leave, who is minding a friend's desk and cannot find the stamp. By the time these matters are cleared up it is light, and everyone feels rather ill.\n\nBasement Two is closed in the spring. There is no record that any of you existed. You know what that is worth.\n\nFinal score: {score}.",
  ),
];
