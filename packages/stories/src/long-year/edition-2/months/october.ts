import { all, amend, any, monthBegins, monthEnds, not, remembers, SECOND_TRY } from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import { callCards, promiseCards, promises } from "../calls.ts";
import {
  ANNOUNCER,
  type Chapter,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  MASON,
  met,
  OVERRUN,
  openCrate,
  PERPETUA,
  PIM,
  place,
  say,
  secondTry,
  subject,
  WON,
  wonIn,
} from "../chapter.ts";
import { reckoningCards } from "../entries.ts";
import { OWN_CURES, orderTaken } from "../hand-overs.ts";
import { chartCard } from "../scars.ts";

const BARRICADED = { condition: "flag", flag: "barricaded" } as const;
const REOPENED = any(met("the-road-in"), met("the-runway"));

export const october: Chapter = {
  month: {
    before: [
      ...reckoningCards,
      {
        id: "the-broadcast",
        title: "After the broadcast",
        speaker: PIM,
        when: all(FIRST_TRY, subject("entry-1")),
        text: "",
        passages: [
          [
            say(
              not(remembers("withheld")),
              "She read it all in the same voice, and at the end she gave her home address. Nobody rang for an hour. I checked the lead. Then {where:read-out} rang, and I can't repeat it, and then they rang back to say it again and to ask if she'd had any supper.",
            ),
            say(
              not(remembers("read-out")),
              "It was a lovely annual report. Eight minutes, with a bit about a kettle. Everybody rang to say how well we're doing. Afterwards Mrs Oyelaran put the ledger in the bottom drawer, and I've never heard that drawer lock before. I didn't know it did.",
            ),
            say(
              remembers("withheld", 2),
              "She read the one about {where:read-out}, and people thought it was very brave, and that it must be the worst there was. She didn't say it was. She just let there be a pause, and then I played the music.",
            ),
            say(
              remembers("read-out", 2),
              "She read out two of them and didn't spare anybody. Then she turned over two pages together. You could hear it, it's a very good microphone. Somebody's already rung from {where:withheld} to ask what the noise was.",
            ),
            "She read out {where:read-out} and didn't spare anybody. Then she turned over two pages together. You could hear it, it's a very good microphone. Somebody's already rung from {where:withheld} to ask what the noise was.",
          ],
        ],
      },
      secondTry({
        id: "october-again",
        title: "A revised estimate",
        speaker: MASON,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "You walked off the site. I've had it done to me by better-paid people. I put a sheet over the cement.",
            ),
            say(
              REOPENED,
              "Your brickwork was fine. I'd put my name to it. But a job's not done when most of it's done, and I should have said.",
            ),
            say(
              OVERRUN,
              "Every time we got a pane in, {where:game-outbreak} or somewhere put two out. You don't start on the windows until the thing has stopped shaking.",
            ),
            "You priced it too low. Everybody does, the first time. You see the hole and you forget that you've got to get the ladder there.",
          ],
          "I've had the scaffolding left up across every door in the meantime. Nobody's going anywhere for a day or two.",
        ],
        rule: "The first infect step of this game is skipped.",
        effects: [{ effect: "skip-infection" }],
      }),
    ],
    briefing: {
      id: "october",
      title: "October: putting it back",
      speaker: PERPETUA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "I had entered the broken windows of {where:surveyed} as a permanent loss. I am informed that this was an error and that windows can be mended. It will cost what we would otherwise spend on cures, or send to the volunteers. I have looked for a way to have all three, and it is called working harder.",
          ),
          say(
            REOPENED,
            "{where:surveyed} stays mended, which is more than can be said for cures. Kindly do the rest of October again, and do not let anybody slam a door there.",
          ),
          "Whatever was mended stays mended, which is more than can be said for cures. There is still {where:surveyed} to think of. I have nothing to add to my previous estimate but the date.",
        ],
      ],
    },
    objectives: [
      OWN_CURES,
      {
        id: "the-road-in",
        when: BARRICADED,
        title: "The road in",
        text: "Bring {where:surveyed} below four panic.",
        goal: { kind: "reopen", below: 4 },
      },
      {
        id: "the-runway",
        when: not(BARRICADED),
        title: "The runway",
        text: "Bring {where:surveyed} below two panic.",
        goal: { kind: "reopen", below: 2 },
      },
      promises(2),
    ],
    setUp: callCards("october", "They all heard the broadcast. They're ringing anyway."),
    bonus: {
      id: "october-bonus",
      title: "Offcuts",
      speaker: MASON,
      text: "I don't leave a site with materials on it. There was enough over for a wall, so I've put one round {place:most-cases}. It's not pretty, and it'll want taking down in a month.",
      rule: "{place:most-cases} starts this game with a cordon.",
      effects: [{ effect: "place-piece", place: "most-cases", piece: "cordon" }],
    },
    debriefs: {
      won: {
        id: "october-won",
        title: "The shop window",
        speaker: MASON,
        text: "You can tell when a town's coming back. Somebody puts in a big sheet of glass at street level and goes home for the night. I saw one on Monday. It had hats in it.",
      },
      lost: {
        id: "october-lost",
        title: "Unfinished",
        speaker: MASON,
        text: "",
        passages: [
          [
            say(
              all(SECOND_TRY, REOPENED),
              "Well, {where:surveyed} is open, and it'll be open when we're all dead. I went and leaned on it for a bit. It's a help, when the rest has come down, to have one thing that's plumb.",
            ),
            say(
              SECOND_TRY,
              "I've left jobs before. I never left one with people living in it. I've shown them how to do the boards so the wind goes round.",
            ),
            say(
              REOPENED,
              "We got {where:surveyed} open, and I stood back to look at it, and heard the rest of the month come down behind me.",
            ),
            "It didn't go off in time, and now there's frost coming. I don't blame the wall and I don't blame you. You clean the bricks and you stack them where you can reach.",
          ],
        ],
      },
    },
    after: [...promiseCards("october"), aftermathCard("october"), chartCard("october")],
  },
  deck: [
    monthBegins(10),
    {
      id: "an-estimate",
      title: "An estimate",
      speaker: PERPETUA,
      text: "A woman has walked into the office, kicked the door frame, and told me what is wrong with it. She has since done the same to {place:most-panic}. I asked for her estimate and she said “a while”.",
      passages: [
        [
          say(
            wonIn(9),
            "Also, the rest of the world has noticed that the sky did not fall on {region:noted-handed-over}, and wishes to know why it is being kept in short trousers.",
          ),
          "Also, a second region has applied to be handed over. Having seen September, it feels that it could hardly do worse.",
        ],
      ],
      rule: "Choose a second region to hand over, and its standing order.",
      effects: [
        { effect: "note", kind: "surveyed", place: "most-panic" },
        {
          effect: "branch",
          when: place("most-panic", { panic: 4 }),
          yes: [{ effect: "flag", flag: "barricaded" }],
        },
        openCrate("the-tool-chest"),
        { effect: "hand-over" },
        { effect: "draw-up-reckoning" },
      ],
    },
    orderTaken("october"),
    {
      id: "the-right-hand-pages",
      title: "The right-hand pages",
      speaker: PERPETUA,
      when: subject("entry-1"),
      text: "I am to give the annual report on the air tonight. If people are to take this over, they ought to know what they are getting. Most of the right-hand side is common knowledge. I have put a slip in where it is not. They will be frightened, just as winter comes. I keep the book, so I have no vote.",
    },
    {
      id: "nothing-to-declare",
      title: "Nothing to declare",
      speaker: PERPETUA,
      when: not(subject("entry-1")),
      text: "I have been through the right-hand pages for the annual report, looking for something that the newspapers have not had already. There is nothing. I had been rather dreading tonight, and I find that I feel cheated.",
    },
    monthEnds(10),
    {
      id: "a-proper-job",
      title: "A proper job",
      speaker: MASON,
      when: WON,
      text: "I had a free Sunday, so I went and looked at {place:most-panic}. Couldn't leave it like that. It's only the one street, but it's the one they all walk down.",
      rule: "Panic in {place:most-panic} falls by one, if it has any.",
      effects: [{ effect: "panic", place: "most-panic", by: -1 }],
    },
    {
      id: "without-permission",
      title: "Without permission",
      speaker: ANNOUNCER,
      when: LOST,
      text: "A late result. On hearing how the cooperative's month has gone, the people of {place:next-friend} have taken themselves off the glazier's list, and done their own windows with bottle ends and flour paste. The light indoors is said to be green, and rather restful. They have asked if anyone else wants theirs done.",
      passages: ["{first-deed:next-friend}"],
      rule: "{place:next-friend} trusts you.",
      effects: [{ effect: "trust", place: "next-friend" }],
    },
  ],
  crates: [
    {
      id: "the-tool-chest",
      title: "A tool chest, very heavy",
      text: "Trowels, a plumb line and a flask. Ximena Huanca has put up four hundred houses, and goes back to look at them after earthquakes.",
      rule: "The Mason joins the roster. She needs no card to build a clinic or to rebuild, and her drives cost no toll.",
      effects: [{ effect: "add-character", character: "mason", name: "Ximena Huanca" }, amend("rebuilding")],
    },
  ],
};
