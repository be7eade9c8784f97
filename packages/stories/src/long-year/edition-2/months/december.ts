import type { Condition, StoryCard } from "@feverline/rules/campaign/story";
import { all, amend, chose, lapse, monthBegins, not, remembers, SECOND_TRY } from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import {
  afterEpidemic,
  type Chapter,
  CONSOLATA,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  met,
  OVERRUN,
  PERPETUA,
  PIM,
  place,
  SKIPPER,
  say,
  secondTry,
} from "../chapter.ts";
import { orderTaken } from "../hand-overs.ts";
import { chartCard } from "../scars.ts";

export const FIRES = chose("one-thing", "fires");
export const PAGE_THIRTY = chose("one-thing", "page-thirty");
export const HOME = chose("one-thing", "home");
export const KEYS_COPIED: Condition = { condition: "flag", flag: "heard-of-home" };

/** For a card that a second try need not hear again. */
function firstTime(when: Condition, choice: string): Pick<StoryCard, "when" | "effects"> {
  const flag = `heard-of-${choice}`;
  return { when: all(when, not({ condition: "flag", flag })), effects: [{ effect: "flag", flag }] };
}

const oneThing: StoryCard = {
  id: "one-thing",
  title: "One thing",
  speaker: CONSOLATA,
  text: "",
  passages: [
    [
      say(
        { condition: "attempt", is: 2 },
        "There's a week left. You can go back to what you were doing, or you can decide that it was the wrong thing. I shan't think less of you either way.",
      ),
      "So you've no patients. It's horrible, isn't it? When I retired the first time I washed the ceiling. You have time to finish one thing properly, and I'd pick it now, before you start hovering.",
    ],
  ],
  options: [
    {
      id: "fires",
      label: "Light fires where it hurt",
      detail: "Light a beacon in each region, with a card that its volunteers could have used.",
      effects: [lapse("last-round"), amend("watch-fires")],
    },
    {
      id: "page-thirty",
      label: "Finish Dr Finch's last notebook",
      detail: "Cure three strains, with cards that the volunteers could have used.",
      effects: [lapse("last-round"), lapse("watch-fires")],
    },
    {
      id: "home",
      label: "Take a copy of the key home",
      detail: "Each character calls at their home city, and then all meet in {place:home}.",
      effects: [lapse("watch-fires"), amend("last-round")],
    },
  ],
};

export const december: Chapter = {
  month: {
    before: [
      secondTry({
        id: "december-again",
        title: "Christmas Eve",
        speaker: PERPETUA,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "It was moved that the cooperative be wound up early. The motion was carried, and then nobody went home, so I have minuted it as an adjournment.",
            ),
            say(
              OVERRUN,
              "The volunteers lost {where:game-first-outbreak} first, and we stood by with our hands behind our backs as agreed. I have not had an application to give any region back. I had the forms ready.",
            ),
            say(
              OVERRUN,
              "The volunteers ran out of beds, and we stood by with our hands behind our backs as agreed. Nobody has asked to give a region back.",
            ),
            "The world held. It was we who did not finish. The volunteers have been very tactful, and one has sent a cake.",
          ],
          "The constitution says the thirty-first, and it is the twenty-fourth. Everybody is indoors today in any case.",
        ],
        rule: "The first infect step of this game is skipped.",
        effects: [{ effect: "skip-infection" }],
      }),
      oneThing,
      {
        id: "where-the-rock-is",
        title: "Where the rock is",
        speaker: SKIPPER,
        ...firstTime(FIRES, "fires"),
        text: "Old custom on our coast. Last night of the year, you light a fire where you lost a boat. Says we're still here and we know where the rock is. People have been stacking wood. They chose the places. You'll know them.",
      },
      {
        id: "page-thirty",
        title: "Page thirty",
        speaker: PIM,
        ...firstTime(PAGE_THIRTY, "page-thirty"),
        text: "It's in my writing, because he was dictating by then. He thought the four of them might have one bit that never changes, and that if you had three cures side by side you'd see it. Then it wouldn't be a month, it'd be for good. It stops at “and then, I fancy, one simply”.",
      },
      {
        id: "copies",
        title: "Copies",
        speaker: PERPETUA,
        ...firstTime(HOME, "home"),
        text: "I have had the key copied, once for each of you, which I believe is a breach of the terms. You each gave Consolata the name of a town, for the file. Go and hang one up there, have a meal sitting down, and be back in {place:home} for the meeting.",
      },
    ],
    briefing: {
      id: "december",
      title: "December: the thirty-first",
      speaker: PERPETUA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "The cooperative was constituted for one year. In January there was no one else in the room. The only question on the thirty-first is whether that is still so, and it will be decided by looking out of the window.",
          ),
          "Seven days. I have looked out of the window, and it has not decided.",
        ],
      ],
    },
    objectives: [
      {
        id: "midnight",
        title: "The world holds",
        text: "Last until the player deck has too few cards for another draw. You then have one more turn.",
        goal: { kind: "deck-out" },
      },
      {
        id: "fires",
        title: "Where it hurt",
        text: "Light all four beacons.",
        when: FIRES,
        goal: { kind: "deeds", deed: "light-fire", count: 4 },
      },
      {
        id: "page-thirty",
        title: "Page thirty",
        text: "Cure any three strains.",
        when: PAGE_THIRTY,
        goal: { kind: "cures", count: 3 },
      },
      {
        id: "home",
        title: "Home and back",
        text: "Once each character has called at their home city, have every pawn in {place:home}.",
        when: HOME,
        goal: { kind: "reunion" },
      },
    ],
    setUp: [
      {
        id: "old-wounds",
        title: "Old wounds",
        speaker: CONSOLATA,
        when: place("most-panic", { panic: 3 }),
        text: "",
        passages: [
          [
            say(
              FIRST_TRY,
              "It's back in {place:most-panic}, and everywhere else that we let get frightened. It always goes to the old break when the weather turns.",
            ),
            "{place:most-panic} again, and the rest of them. I could have told you.",
          ],
        ],
        rule: "Each city with three panic or more takes a case, unless it has three.",
        effects: [{ effect: "relapse", panic: 3 }],
      },
      {
        id: "it-comes-out",
        title: "It comes out",
        speaker: PIM,
        when: remembers("withheld"),
        text: "",
        passages: [
          [
            say(
              { condition: "attempt", is: 2 },
              "They're still on about it in {where:withheld}. It was one page when they started, and it's a whole cellar now.",
            ),
            say(
              remembers("withheld", 2),
              "The volunteers needed the files, so we gave them the desk, and it didn't occur to anybody about the bottom drawer. They know in {where:first-withheld}. They know in {where:withheld}. They keep asking me what else there is, and I say nothing, and they say that's what you said in October.",
            ),
            say(
              remembers("read-out"),
              "They've found out in {where:withheld}. It isn't even the thing itself so much. It's that we read out other people's, and they'd been feeling sorry for them.",
            ),
            "They've found out in {where:withheld}. It isn't even the thing itself so much. It's that there was only the one, and they'd rung in to say what a nice report it was.",
          ],
        ],
        rule: "A rumour starts in the city of each entry that you withheld. Each costs its region a shift whenever shifts come back.",
        effects: [amend("hearsay"), { effect: "old-news" }],
      },
    ],
    reversals: [
      {
        when: afterEpidemic(2),
        byTurn: 9,
        card: {
          id: "the-old-frequency",
          title: "The old frequency",
          speaker: PIM,
          text: "Do you remember the woman in {where:first-call}, who called for nine days? She's just been on. Somebody in {place:most-cases} was calling the old emergency frequency, and she answered. She wanted to know if that was allowed.",
          passages: [
            [
              say(
                place("noted-first-call", { trusted: true }),
                "She'd already sent {helper:noted-first-call} over with the van. She said it's what we did for her. Then they asked her who's in charge, and she asked me, and I said I thought it might be her now.",
              ),
              say(
                place("noted-first-call", { treated: true }),
                "They asked her who's in charge, and she said she'd ask. I said I thought it might be her now.",
              ),
              "She pointed out that we never did treat anyone there, so she's had to work it out from first principles. Then she asked who's in charge. I said I thought it might be her now. She said she'd thought so since about March.",
            ],
          ],
          rule: "From now on, the regions lend each other shifts.",
          effects: [amend("old-frequency")],
        },
      },
    ],
    debriefs: {
      won: {
        id: "december-won",
        title: "Midnight, in order",
        speaker: PIM,
        text: "",
        passages: [
          [
            say(
              FIRES,
              "Midnight's coming round the world and they're calling in as it gets to them. They can see the fire at {where:game-beacon-lit}. They can see it from places where you can't possibly.",
            ),
            say(
              PAGE_THIRTY,
              "We laid the three slides side by side at ten to twelve, and there it was, the same little hook on all of them. He'd drawn it in the margin. We'd thought it was a sandpiper.",
            ),
            "Everybody's back. You've all got somebody's cooking in a tin, and you all smell of different houses. Midnight's coming round the world and they're calling in as it gets to them.",
          ],
          "Nobody's asking for anything. I'm just going to leave the channel open, if that's all right.",
        ],
      },
      lost: {
        id: "december-lost",
        title: "The ward",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(met("midnight"), "They held, you know. It was only us that didn't get done."),
            say(
              all(FIRST_TRY, OVERRUN),
              "They weren't ready. That's not their fault, and I'd think carefully before deciding whose it is.",
            ),
            "So that's how it looks when we stop.",
          ],
          [
            say(
              SECOND_TRY,
              "There are forty in the ward tonight, whatever the date is. Hang your coat up and wash your hands.",
            ),
            "Somebody has put up paper chains in the sluice. Leave them.",
          ],
        ],
      },
    },
    after: [
      // A midnight that held has had the last word from every city.
      { ...aftermathCard("december"), when: LOST },
      chartCard("december"),
      {
        id: "after-closedown",
        title: "After closedown",
        speaker: PIM,
        when: all(SECOND_TRY, LOST, not({ condition: "in-force", amendment: "old-frequency" })),
        text: "I had a last go round the dial before I switched off. Somebody in {place:most-cases} was calling the old emergency frequency, and I'd got my thumb on the button, and a woman answered. It was her, from {where:first-call}, who called for nine days. They asked who's in charge. She didn't say us. I took my thumb off.",
      },
    ],
  },
  deck: [
    monthBegins(12),
    {
      id: "the-last-quarter",
      title: "The last quarter",
      speaker: PERPETUA,
      text: "First meeting at {place:home}. Apologies were received from nobody, as we could not all get into the room. One region remains on our books. It has been asking since October what it did wrong. It could not have picked a worse month: everybody alive is about to get on a train and kiss an aunt.",
      rule: "Hand over the last region, and choose its standing order.",
      effects: [lapse("freeze"), lapse("the-key"), { effect: "hand-over" }],
    },
    orderTaken("december"),
  ],
};
