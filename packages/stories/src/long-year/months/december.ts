import {
  amend,
  type Chapter,
  CONSOLATA,
  chose,
  FOUR_CURES,
  lapse,
  moment,
  monthBegins,
  openFile,
  PERPETUA,
  PIM,
  paragraphs,
  SKIPPER,
} from "../chapter.ts";

export const december: Chapter = {
  month: {
    briefing: {
      id: "december",
      title: "December: the thirty-first",
      speaker: PERPETUA,
      text: "The cooperative was constituted for one year. On the thirty-first it is either wound up or taken on by the people it was for, and they will decide that by looking out of the window. I have nothing further to enter. Go and finish what you chose.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "beacons",
        title: "Where it hurt",
        text: "Light all four beacons.",
        goal: { kind: "deeds", deed: "light-beacon", count: 4 },
      },
      {
        id: "ports",
        title: "A lab on every shore",
        text: "You refloated the ferries. Have labs in all four regions.",
        when: chose("the-legacy", "ferries"),
        goal: { kind: "network", structure: "lab", count: 4 },
      },
      {
        id: "graduates",
        title: "Graduation",
        text: "You opened the night school. Have clinics in all four regions.",
        when: chose("the-legacy", "school"),
        goal: { kind: "network", structure: "clinic", count: 4 },
      },
      {
        id: "face-them",
        title: "Face the meeting",
        text: "You read out the ledger. With all four cures found, have every pawn in Atlanta.",
        when: chose("the-right-hand-pages", "publish"),
        goal: { kind: "gather", cures: 4 },
      },
      {
        id: "own-up",
        title: "Door to door",
        text: "You locked the drawer. Answer five rumours.",
        when: chose("the-right-hand-pages", "wait"),
        goal: { kind: "deeds", deed: "answer-rumour", count: 5 },
      },
    ],
    calls: ["fourteen-houses"],
    bonus: {
      id: "december-bonus",
      title: "One more",
      speaker: PIM,
      text: paragraphs(
        "There's a fire on the hill over {place:most-panic}. It's not one of ours. We didn't even ask them.",
        "Panic in {place:most-panic} falls by one, if it has any.",
      ),
      effects: [{ effect: "panic", place: "most-panic", by: -1 }],
    },
    debriefs: {
      won: {
        id: "december-won",
        title: "Midnight, in order",
        speaker: PIM,
        text: "Midnight's coming round the world and they're calling in as it gets to them. Suva says it can see the fire. Sydney says it can see the fire. I'm just going to leave the channel open, if that's all right.",
      },
      lost: {
        id: "december-lost",
        title: "Damp wood",
        speaker: CONSOLATA,
        text: "Some of the fires took and some didn't. There are forty in the ward tonight, whatever the date is. Hang your coat up and wash your hands.",
      },
    },
  },
  deck: [
    monthBegins(12),
    {
      id: "four-fires",
      title: "Four fires",
      speaker: SKIPPER,
      text: "Ice has stopped coming south. Old custom on our coast: last night of the year you light a fire where you lost a boat. Says we're still here and we know where the rock is. People have been stacking wood. They chose the places. You'll know them.",
      effects: [lapse("freeze"), amend("beacons")],
    },
    moment("december-cure", { condition: "cures", atLeast: 2 }),
    {
      id: "the-woman-who-called",
      title: "The old frequency",
      speaker: PIM,
      text: "Do you remember the woman in January, who called for nine days? She's just been on. Somebody she's never met was calling the old emergency frequency, and she answered. She wanted to know if that was allowed. I said I thought it might be her now.",
      effects: [openFile("the-string")],
    },
  ],
  files: [
    {
      id: "the-string",
      title: "A length of string",
      text: paragraphs(
        "The string on the key has worn through at last. By evening, eleven people in {place:most-panic} have sent a new piece.",
        "Panic in {place:most-panic} falls by one, if it has any.",
      ),
      effects: [{ effect: "panic", place: "most-panic", by: -1 }],
    },
  ],
};
