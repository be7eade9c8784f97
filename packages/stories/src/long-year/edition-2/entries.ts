import type { Passage, StoryCard } from "@feverline/rules/campaign/story";
import { all } from "../../writing.ts";
import { about } from "./calls.ts";
import { FIRST_TRY, PERPETUA, place, say, subject } from "./chapter.ts";

/** By the kind of a right-hand entry. Each has a form that names nobody, for a substitute's doing. */
type Tellings = Readonly<Record<string, readonly string[]>>;

function tellingsOf(name: string, tellings: Tellings): Passage[] {
  return Object.entries(tellings).flatMap(([kind, texts]) =>
    texts.map((text) => say(subject(name, { kind }), about(name, text))),
  );
}

const HEADLINES: Tellings = {
  spoiled: [
    "DOWN THE DRAIN. In {place}, in front of people who had walked two days for it, {person} poured away a whole box of the cure. It had been let go warm. “They asked me to hold the lid,” says a grandfather, 81.",
    "DOWN THE DRAIN. In {place}, a whole box of the cure was let go warm and poured away. “They asked me to hold the lid,” says a grandfather, 81.",
  ],
  "walked-out": [
    "THEY SAW, AND THEY LEFT. In {date}, {person} stood in {place}, with every bed full, and moved on. The city broke out that night. “I carried the bag to the station,” says a porter. “I got a tip.”",
    "THEY SAW, AND THEY LEFT. In {date} the cooperative stood in {place}, with every bed full, and moved on. The city broke out that night.",
  ],
  "promise-broken": [
    "WHAT IS THEIR WORD WORTH? In {date}, {person} made {place} a promise, by name, on the telephone. We print it in full on page two. On page three we print what was done. Page three is blank.",
    "WHAT IS THEIR WORD WORTH? In {date} the cooperative made {place} a promise. We print it on page two. On page three we print what was done. Page three is blank.",
  ],
  "left-behind": [
    "THE BOAT THAT NEVER CAME. For nineteen days the people of {place} sat on their roofs and waved. The cooperative knew, and had them on a list. The nearest was {person}. Our picture shows a tablecloth on a pole.",
    "THE BOAT THAT NEVER CAME. For nineteen days the people of {place} sat on their roofs and waved. The cooperative had them on a list. Our picture shows a tablecloth on a pole.",
  ],
  "rumour-unanswered": [
    "NOBODY CAME TO DENY IT. In {date}, {place} heard that the cure was poison, and waited to be told otherwise. {person} was closest, and was busy. Mothers hid their children from the nurses. Some hid them very well.",
    "NOBODY CAME TO DENY IT. In {date}, {place} heard that the cure was poison, and waited to be told otherwise. Mothers hid their children from the nurses. Some hid them very well.",
  ],
  "lab-lost": [
    "WHAT WAS IN THE JARS? When the lab in {place} was wrecked in {date}, its samples went into the street with the furniture. The cooperative swept up, and mentioned it to nobody. Children played there.",
  ],
  complaint: [
    "THE TOWN THEY FORGOT. As late as {date} the cooperative had not treated one person in {place}, which had to write and point out that it existed. Our reporter has been through the whole book, and regrets that this is the worst of it.",
  ],
};

export const scandalPage: StoryCard = {
  id: "the-front-page",
  title: "The front page",
  text: "",
  passages: [tellingsOf("scandal", HEADLINES)],
  rule: "Rumours start in {place:scandal} and up to two cities beside it. New objective: answer them all.",
};

const CONFESSIONS: Tellings = {
  spoiled: [
    "{date}, {place}. A box went brown in {person}'s hands. What is not known is that some of it had been given out before anyone looked at the dot. I bought those dots. They were the cheaper kind.",
    "{date}, {place}. A box went brown, and some of it had been given out before anyone looked at the dot. I bought those dots. They were the cheaper kind.",
  ],
  "walked-out": [
    "{date}, {place}. {person} was there on the day, and could see how it stood, and left for somewhere that seemed to matter more. They believe that we did not know. They have been very understanding about it.",
    "{date}, {place}. We were there on the day, and left for somewhere that seemed to matter more. They believe that we did not know.",
  ],
  "promise-broken": [
    "{date}, {place}. Our word was not kept, and they blame {person}, who gave it. They think that one person forgot. I have been through the diary. Nobody forgot: we all sat round this table, and put something else first.",
    "{date}, {place}. Our word was given and not kept. They suppose that it could never have been done. It could, if we had put it first.",
  ],
  "left-behind": [
    "June, {place}. They think that we missed them in the dark. We had their message from the roofs on the second day. It is pinned to this page, with the number of children, and a tick to show that it was read.",
  ],
  "crowd-unfollowed": [
    "August, {place}. Half of the Walk arrived there with nobody beside it. They were told that the other road was thought to be in more danger. It was not thought anything. We had to pick one.",
  ],
  "rumour-unanswered": [
    "{date}, {place}. We knew what was being said there, and which doors it had shut, and we let it run because the town was out of our way. A nurse has since drawn me a plan of one street, with a cross on fourteen houses.",
  ],
  "lab-lost": [
    "{date}, {place}. When the lab was wrecked we let it be said that the townspeople were to blame. They have been ashamed ever since. But we had watched it coming, and it was we who did not come.",
  ],
  complaint: [
    "February, {place}. They wrote to ask if we knew where they were, and I replied that of course we did. I had to get down the atlas.",
  ],
};

const FORGIVEN =
  "{date}, {place}. Our word was not kept. They are our friends now, and have decided that it can never have been possible. I have been through the diary. It was, if we had put it first.";

const ORDINALS = ["The first", "The second", "The third"];

/** October's choices: one card for each of the worst entries that are still secret. */
export const reckoningCards: StoryCard[] = ORDINALS.map((ordinal, index) => {
  const entry = `entry-${index + 1}`;
  return {
    id: `the-${entry}`,
    title: `${ordinal} entry`,
    speaker: PERPETUA,
    when: FIRST_TRY,
    text: "",
    passages: [
      [
        say(
          all(subject(entry, { kind: "promise-broken" }), place(entry, { trusted: true })),
          about(entry, FORGIVEN),
        ),
        ...tellingsOf(entry, CONFESSIONS),
      ],
    ],
    options: [
      {
        id: `read-${entry}`,
        label: "Read it out",
        detail: `Panic in {place:${entry}} rises by one, for good.`,
        effects: [
          { effect: "settle-entry", entry, as: "read-out" },
          { effect: "panic", place: entry, by: 1 },
        ],
      },
      {
        id: `withhold-${entry}`,
        label: "Turn the page",
        detail: `Nothing happens now. In December it comes out in {place:${entry}} as a rumour.`,
        effects: [{ effect: "settle-entry", entry, as: "withheld" }],
      },
    ],
  };
});
