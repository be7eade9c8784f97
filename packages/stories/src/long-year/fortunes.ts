import type { Sealed } from "@feverline/rules/campaign/story";
import { amend, CONSOLATA, PERPETUA, PIM, paragraphs } from "./chapter.ts";

/** Files that open by themselves, when the group's own year calls for them. */
export const fortuneFiles: Sealed[] = [
  {
    id: "a-peg",
    title: "A peg by the door",
    speaker: CONSOLATA,
    opensWhen: { condition: "someone-retired" },
    text: paragraphs(
      "{retired} has gone home, and is not coming back, and was right to. I won't have anyone else's coat on that peg. In {place:last-scar} they have heard who it was and what it was for.",
      "Panic in {place:last-scar} falls by one.",
    ),
    effects: [{ effect: "panic", place: "last-scar", by: -1 }],
  },
  {
    id: "an-empty-jar",
    title: "An empty jar",
    speaker: PIM,
    opensWhen: { condition: "strain-named" },
    text: paragraphs(
      "We've got a jar on the shelf labelled “{named-strain}” with nothing in it, and people keep coming in to look. I know it'll be back next month. They know too. They still put money in the jar.",
      "Funding rises by one.",
    ),
    effects: [{ effect: "funding", by: 1 }],
  },
  {
    id: "the-barricade",
    title: "A note thrown over the barricade",
    opensWhen: { condition: "panic", atLeast: 4 },
    text: paragraphs(
      "“This is {place:most-panic}. We have shut the roads and we are not sorry. But some of us stand at the north gate on Tuesdays, and would not see you if you came in.”",
      "The {place:most-panic} card now bears the standing event Town Watch, unless it has one already.",
    ),
    effects: [{ effect: "standing-event", place: "most-panic", event: "town-watch" }],
  },
  {
    id: "doing-so-well",
    title: "Doing so well",
    speaker: PERPETUA,
    opensWhen: { condition: "streak", outcomes: ["won"], count: 4 },
    text: paragraphs(
      "The flying club has written to say that, as the emergency is clearly in hand, it would like its aeroplane back for the regatta. I have never known success to go unpunished.",
      "The funded event Medevac is destroyed.",
    ),
    effects: [{ effect: "destroy", card: "medevac" }],
  },
];

export const hardTimes: Sealed = {
  id: "the-biscuit-tin",
  title: "The other tin",
  speaker: PERPETUA,
  opensWhen: { condition: "streak", outcomes: ["lost"], count: 3 },
  text: paragraphs(
    "Three in a row. I have been keeping something back for this. Whenever anyone has said “if there is ever anything I can do”, I have asked them to put it in writing. There are nine hundred slips in this tin.",
    "I hate asking. We are going to ask.",
  ),
  effects: [amend("favours")],
};
