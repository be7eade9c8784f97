import type { Condition, Passage, Story, StoryCard } from "@feverline/rules/campaign/story";
import { all, any, not, paragraphs, remembers } from "../../writing.ts";
import { about } from "./calls.ts";
import { CONSOLATA, FERRIES, PERPETUA, PIM, place, say, WON } from "./chapter.ts";
import { LIVES } from "./characters.ts";
import { FIRES, KEYS_COPIED, PAGE_THIRTY } from "./months/december.ts";
import { oldWounds } from "./scars.ts";

const A_FAIR_YEAR: Condition = { condition: "score", atLeast: 150 };
const A_POOR_YEAR = not(any(WON, A_FAIR_YEAR));
const A_HARD_YEAR: Condition = { condition: "tally", outcomes: ["lost"], count: 6 };
const EVERYONE_FACED = not(any({ condition: "on-the-map", piece: "rumour" }, { condition: "grudge-held" }));
const A_WRETCHED_YEAR = not({ condition: "tally", outcomes: ["won"], count: 4 });

export const endings: Story["endings"] = [
  {
    id: "ten-thousand-keys",
    title: "Ten thousand keys",
    best: true,
    when: all(WON, A_FAIR_YEAR, any(not(remembers("withheld", 2)), EVERYONE_FACED)),
    text: "On the thirty-first you take the key down from its nail in {place:home}, not knowing who to give it to. The street is full. They know what is on the right-hand pages, and they have come anyway. At the front is the woman from {where:first-call} who called for nine days, with a key-cutting machine on a pram.",
    passages: [
      [
        say(
          PAGE_THIRTY,
          "By spring there is a copy on a string in every town with a kettle, and page thirty pinned up beside it. The cure has held since New Year.",
        ),
        say(
          FIRES,
          "By spring there is a copy on a string in every town with a kettle, and a woodpile on the nearest hill.",
        ),
        "By spring there is a copy on a string in every town with a kettle, beginning with your own.",
      ],
      say(
        A_HARD_YEAR,
        "Not every town asks for one. {place:most-panic} remembers the months that you lost, and sends its copy back without a note. Perpetua keeps it in the tin, in case.",
      ),
      "None of them is a gift. They are all due back at the end of December.",
    ],
  },
  {
    id: "the-bottom-drawer",
    title: "The bottom drawer",
    when: all(WON, A_FAIR_YEAR),
    text: paragraphs(
      "The world holds, and three governments that had been out all year come home and ask to be photographed with it. The volunteers are thanked and given lanyards. The cooperative becomes an Agency, with a building in {place:home} and a glass case in the lobby for the key.",
      "It is a good Agency. Nobody can quite say why the volunteers drift away. But in {where:withheld} they found out from a drawer what they should have had from you, and there is still a street there where they are polite to the nurses and do not let them in.",
    ),
  },
  {
    id: "in-spite-of-us",
    title: "In spite of us",
    when: WON,
    text: paragraphs(
      "The world holds. Nobody is more surprised than the cooperative, which has spent the year being late, wrong or elsewhere, and there are no speeches. The people who take the key from its nail in {place:home} learned their trade in places like {place:most-panic}, by doing without you.",
      "They are courteous. They ask for the ledger, and you start to explain the left-hand pages, and they say no, the other side. That is the part they can use.",
    ),
  },
  {
    id: "the-loan-extended",
    title: "The loan, extended",
    when: A_FAIR_YEAR,
    text: paragraphs(
      "December got away from you. On the thirty-first there are still cots in the corridor at {place:home}, and the meeting to wind up the cooperative cannot be held, because everyone who would have voted is on shift.",
      "At ten past five Consolata finds an envelope in the lining of the calving bag. “If you are reading this you have had to turn it inside out, so I take it you aren't finished. Another year, then. Same terms. A. F.”",
    ),
    passages: [
      say(KEYS_COPIED, "Perpetua observes that he says nothing about the copies, and does not call them in."),
    ],
  },
  {
    id: "grey-on-the-map",
    title: "Grey on the map",
    when: A_WRETCHED_YEAR,
    text: paragraphs(
      "There is no last meeting. People stop coming, a few at a time, and one day the rota has the same name all the way down. The maps printed next year have a good deal of grey on them, and {place:most-panic} is in the middle of it.",
      "One of you takes the key back to Atlanta, and posts it through Dr Finch's letter box, and hears it land on the mat. It was borrowed, and it has been returned on the day. That much was done as promised.",
    ),
  },
  {
    id: "the-night-boat",
    title: "The night boat",
    when: FERRIES,
    text: paragraphs(
      "The room in {place:home} closes. You post the key through Dr Finch's letter box and hear it land on the mat. Nobody takes over, and {place:most-panic} is left to get on as it can.",
      "But nobody tells the ferries to stop. They go on calling at the four ports, with a nurse aboard and a radio, and people who trust nothing else come down to the steps at the time on the timetable. The boat is never late.",
    ),
  },
  {
    id: "a-light-on",
    title: "A light on",
    text: paragraphs(
      "The room in {place:home} closes. You post the key through Dr Finch's letter box and hear it land on the mat. The bulletin goes weekly, then monthly, and then Pim gets a job.",
      "Years later one of you is taken ill at night, on the road outside {place:most-treated}, and is carried into somebody's front room. There is a microscope on the sideboard. The girl who uses it was taught by a woman who was taught at the night school, and she has never heard of you. The sheet says SPLENDIDE.",
    ),
  },
];

/** True of the one character whom the year's latest entry of this kind names, so that no two share a line. */
function theirs(kind: string, text: string): Passage {
  return say({ condition: "them", of: `noted-${kind}` }, text);
}

/** As `theirs`, of a wrong that the team never went back and put right. */
function regret(kind: string, text: string): Passage {
  return say({ condition: "them", of: `unmended-${kind}` }, about(`unmended-${kind}`, text));
}

const afterwards: StoryCard = {
  id: "afterwards",
  title: "{them}",
  each: "veteran",
  text: "",
  passages: [
    [
      "{them} was carried out of {where:their-retired} in {when:their-retired}, and went home, and was soon giving orders on a ward there from a chair.",
      ...Object.entries(LIVES).flatMap(([who, life]) => [
        say(all({ condition: "them", is: who }, A_POOR_YEAR), life.afterAPoorYear),
        say({ condition: "them", is: who }, life.afterwards),
      ]),
    ],
    oldWounds,
    [
      theirs(
        "key-housed",
        "There is a nail in {where:key-housed} that is pointed out to visitors, with the name of the one who brought the key.",
      ),
      theirs(
        "landed",
        "A card comes every June from {where:landed}, signed by everybody who was on the roof, and lately by some who were not yet born.",
      ),
      theirs(
        "crowd-met",
        "The spare lantern from {where:crowd-met} is on top of the wardrobe. The label is still blank. There were too many to choose from.",
      ),
      theirs(
        "promise-kept",
        "In {where:promise-kept} they say “as sure as {them}”, and the children suppose that it is just an expression.",
      ),
      theirs(
        "centrifuge-housed",
        "In {where:centrifuge-housed} the centrifuge is still known by the name of the one who carried it in. It still walks.",
      ),
      theirs(
        "flock-netted",
        "There is a small white mark on one thumb, from a godwit in {where:flock-netted}. It is shown to anyone who asks about the year.",
      ),
    ],
    [
      regret(
        "promise-broken",
        "There is also {place}, which was promised something in {date}. It comes to mind at about four in the morning.",
      ),
      regret(
        "walked-out",
        "The road out of {place}, in {date}, has been gone over many times since. It always leads the same way.",
      ),
      theirs("owned-up", "It took a whole day to say sorry in {where:owned-up}. They are still in touch."),
    ],
    [
      "On the left: {their-page:left}. On the right: {their-page:right}.",
      "On the left: {their-page:left}. Nothing on the right.",
      "On the right: {their-page:right}.",
    ],
  ],
};

export const epilogue: StoryCard[] = [
  {
    id: "what-is-still-there",
    title: "What is still there",
    speaker: PIM,
    text: "",
    passages: [
      [
        say(
          A_POOR_YEAR,
          "I went round afterwards, where they'd let me. I'd only ever heard it. Mostly I was looking for things that weren't there, so I've just put down the ones that were.",
        ),
        "I went round afterwards, with the binoculars. I'd only ever heard it.",
      ],
      "{what:first-clinic-kept} is still open, in {where:first-clinic-kept}. It's smaller than it sounds.",
      "You can see {what:mast-kept} from anywhere in {where:mast-kept}. Storks have got it, and the reception's better if anything.",
      "They've put the river from {where:river-kept} on the map, in blue, as if it had always been there.",
      [
        say(
          remembers("flyway-kept", 3),
          "The birds still come through {where:flyway-kept}, and everywhere else. People shut their windows and look up anyway.",
        ),
        say(
          remembers("flyway-kept", 2),
          "I saw one of our two flocks go over {where:flyway-kept}, the ones that got away. I knew what kind.",
        ),
        "I saw our flock go over {where:flyway-kept}, the one that got away. I knew what kind.",
        "I saw a godwit with one of our rings on. It didn't know me.",
      ],
      [
        say(
          place("noted-left-behind", { piece: "hill-camp" }),
          "The camp above {where:left-behind} has a street now, and a name of its own. I asked if I could come up, and they said they'd rather not.",
        ),
        "They've come down from the hill at {where:left-behind}. They keep a boat on every roof.",
      ],
    ],
  },
  afterwards,
  {
    id: "the-night-round",
    title: "The night round",
    speaker: CONSOLATA,
    text: "",
    passages: [
      [
        say(
          all(A_POOR_YEAR, { condition: "trusted", atLeast: 1 }),
          "I still do a round at four, by telephone. {helper:best-friend} in {place:best-friend} picks up, and tells me what they've run out of, and I write it down. We both know that I can't send it.",
        ),
        say(
          { condition: "trusted", atLeast: 8 },
          "I still do a round at four, by telephone. I start with {helper:noted-promise-kept} in {where:promise-kept} and go west, and it's light before I'm done. None of them needs it. They let me.",
        ),
        say(
          { condition: "trusted", atLeast: 1 },
          "I still do a round at four, by telephone. It doesn't take long. There's {helper:best-friend} in {place:best-friend}, and not so many others as there might have been.",
        ),
        "I still wake at four for the round. There's nobody to ring. We never stayed anywhere long enough to be given a number.",
      ],
      [
        say(
          remembers("outbreak", 110),
          "People don't ask about the outbreaks. There were {count:outbreak}, and everybody was in one. I went back to {where:worst-hit} in the spring, and couldn't find the street, and then I saw that I was standing in it.",
        ),
        say(
          remembers("outbreak", 60),
          "People ask about the outbreaks, and I tell them there were {count:outbreak}, and that {where:worst-hit} had the worst of it. They want me to say that it couldn't have been helped. Some of it could.",
        ),
        say(
          remembers("outbreak", 35),
          "People ask about the outbreaks, and I tell them there were {count:outbreak}. I'm told that's not many, for a whole world. I wouldn't say so in {where:worst-hit}.",
        ),
        "People ask about the outbreaks. There were {count:outbreak}, and {where:worst-hit} had as many as anywhere. I can do them in order, but I don't at parties.",
        "People ask about the outbreaks, and I say that we didn't have any, and they ask what all the fuss was for.",
      ],
    ],
  },
  {
    id: "ruled-off",
    title: "Ruled off",
    speaker: PERPETUA,
    text: "Entries on the left, {entries:left}. Entries on the right, {entries:right}. They do not cancel. That is the thing about this method.",
    passages: [
      [
        "The one that I turn to is {when:first-promise-kept}, {where:first-promise-kept}: the first time that we said we would do a thing, and then did.",
        "The one that I turn to is {when:left-page}, {where:left-page}. It is not much, but it is in ink.",
        "I have nothing to turn to on the left. I have ruled the pages anyway, in case anything comes in late.",
      ],
      [
        "The one that the book falls open at is {date:scandal}, {place:scandal}, where the page has been stuck back in.",
        "The one that the book falls open at is {when:right-page}, {where:right-page}.",
      ],
      "I have kept a line for {passers-by}. It was not for long, but it was when we asked.",
      [
        say(
          all(WON, A_FAIR_YEAR),
          "I rule off the year at {score}. It was moved that someone ought to do something, and I am able to minute that someone did.",
        ),
        say(A_FAIR_YEAR, "I rule off the year at {score}, and have sent Pim out for a second ledger."),
        say(
          WON,
          "I rule off the year at {score}. It is not a figure that I would show to a donor. The world is still there, which is not a figure at all.",
        ),
        "I rule off the year at {score}. It was not enough. I should like it minuted that it was tried.",
      ],
    ],
  },
];
