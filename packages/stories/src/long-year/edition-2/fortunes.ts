import type { Sealed } from "@feverline/rules/campaign/story";
import { all, amend, paragraphs, remembers, yearGoesOn } from "../../writing.ts";
import { CONSOLATA, PERPETUA, PIM, place } from "./chapter.ts";

const MORE_TO_COME = yearGoesOn("lost");

/** Files that open by themselves, when the group's own year calls for them. */
export const fortuneFiles: Sealed[] = [
  {
    id: "a-peg",
    title: "A peg by the door",
    speaker: CONSOLATA,
    opensWhen: remembers("retired"),
    text: "{who:retired} has gone home, and is not coming back, and was right to. {where:retired} was one bad night too many. I won't have anyone else's coat on that peg. I've had a postcard already, asking for forty sheets and a kettle, and there's a radio by the bed, so I don't think it's going to be much of a rest for any of us.",
    rule: "A retired character becomes the helper in their home city.",
    effects: [amend("helpers")],
  },
  {
    id: "an-empty-jar",
    title: "An empty jar",
    speaker: PIM,
    opensWhen: all({ condition: "strain-named" }, remembers("eradicated"), MORE_TO_COME),
    text: "We've got a jar on the shelf labelled “{named-strain}” with nothing in it, and people keep coming in to look. I know it'll be back next month. They know too. They still put money in the jar.",
    rule: "Funding rises by one.",
    effects: [{ effect: "funding", by: 1 }],
  },
  {
    id: "the-barricade",
    title: "A note thrown over the barricade",
    opensWhen: all(place("most-panic", { panic: 4, plain: true }), MORE_TO_COME),
    text: "“This is {place:most-panic}. We have shut the roads and we are not sorry. But some of us stand at the north gate on Tuesdays, and would not see you if you came in.”",
    rule: "The {place:most-panic} card now bears the standing event Town Watch.",
    effects: [{ effect: "standing-event", place: "most-panic", event: "town-watch" }],
  },
  {
    id: "doing-so-well",
    title: "Doing so well",
    speaker: PERPETUA,
    opensWhen: all({ condition: "streak", outcomes: ["won"], count: 4 }, MORE_TO_COME),
    text: "The flying club has written to say that, as the emergency is clearly in hand, it would like its aeroplane back for the regatta. I have never known success to go unpunished.",
    rule: "The funded event Medevac is destroyed.",
    effects: [{ effect: "destroy", card: "medevac" }],
  },
];

export const hardTimes: Sealed = {
  id: "the-other-tin",
  title: "The other tin",
  speaker: PERPETUA,
  opensWhen: all({ condition: "streak", outcomes: ["lost"], count: 3 }, MORE_TO_COME),
  text: paragraphs(
    "Three in a row. I have been keeping something back for this. Whenever anyone has said “if there is ever anything I can do”, I have asked them to put it in writing. There are nine hundred slips in this tin, and nearly all are from the places where we did worst. They are the ones who know what it takes.",
    "I hate asking. We are going to ask.",
  ),
  effects: [amend("open-doors")],
};
