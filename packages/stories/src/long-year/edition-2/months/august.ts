import type { StoryObjective, StoryOption } from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";
import {
  all,
  amend,
  chose,
  lapse,
  monthBegins,
  monthEnds,
  not,
  openFile,
  remembers,
  SECOND_TRY,
} from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import {
  ANNOUNCER,
  addEvent,
  addObjective,
  type Chapter,
  CONSOLATA,
  cures,
  FINCH,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  OVERRUN,
  PERPETUA,
  PIM,
  place,
  SKIPPER,
  STAYED,
  say,
  secondTry,
  WALKED,
  WON,
} from "../chapter.ts";
import { chartCard } from "../scars.ts";

const SPLIT_BEFORE = { condition: "flag", flag: "the-road-divides" } as const;
const SOUTH = chose("the-road-divides", "south");
const EAST = chose("the-road-divides", "east");

function meeting(id: string, city: string): StoryObjective<Goal> {
  return {
    id,
    title: "At the water",
    text: `Once the crowd has reached ${city}, end an action phase there while the city has no cases.`,
    later: true,
    goal: { kind: "deeds", deed: "crowd-met", count: 1 },
  };
}

const FOLLOWING: StoryOption[] = [
  {
    id: "south",
    label: "Follow them south",
    detail:
      "Meet that half in Cape Town. The other brings two cases each to Tashkent, Kathmandu, Yangon, Singapore and Perth.",
    effects: [amend("lantern-walk"), { effect: "split-crowd", follow: "south" }, addObjective("cape-town")],
  },
  {
    id: "east",
    label: "Follow them east",
    detail:
      "Meet that half in Perth. The other brings two cases each to Alexandria, N'Djamena, Addis Ababa, Dar es Salaam and Cape Town.",
    effects: [amend("lantern-walk"), { effect: "split-crowd", follow: "east" }, addObjective("perth")],
  },
];

export const august: Chapter = {
  month: {
    before: [
      secondTry({
        id: "august-again",
        title: "More names",
        speaker: ANNOUNCER,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "The cooperative withdrew from the first fortnight of August. The bereaved did not.",
            ),
            say(
              remembers("game-crowd-met"),
              "The first walkers were met at {where:game-crowd-met}, and put their lanterns on the water. On getting home, a number of them found that they needed another.",
            ),
            say(
              OVERRUN,
              "Some who lit a lantern on the first of the month have since had one lit for them. I have a supplementary list from {where:game-outbreak}.",
            ),
            "The first lanterns have burned out, and the cooperative had not finished. There is no blame in that statement. I have been asked to read it without any.",
          ],
          "It will all be done again, for those who were too ill the first time. Before that there will be a day's silence. I shall be keeping it with you.",
        ],
        rule: "The first infect step of this game is skipped.",
        effects: [{ effect: "skip-infection" }],
      }),
    ],
    briefing: {
      id: "august",
      title: "August: lanterns",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "They have had no funerals since the winter. They are going to do this close together and crying, which is the worst way I know to stay well and the only way I know to get better. Nobody will ring this month; it isn't done. Take the thermometers, and take your hats off.",
          ),
          "Hats off again. Grief doesn't get any more hygienic the second time.",
        ],
      ],
    },
    objectives: [cures(3), meeting("cape-town", "Cape Town"), meeting("perth", "Perth")],
    setUp: [
      {
        id: "they-set-out",
        title: "They set out",
        speaker: PIM,
        when: WALKED,
        text: "",
        passages: [
          [
            say(
              FIRST_TRY,
              "They've left Reykjavík. Well, the front has. The back doesn't expect to leave until Thursday. Somebody's holding a telephone out of a window for me, and nobody's singing or anything, it's just feet.",
            ),
            "The second lot have left Reykjavík. They're slower. A good many are in slippers, with a blanket, and somebody on each arm.",
          ],
        ],
        effects: [{ effect: "crowd-sets-out" }],
      },
    ],
    reversals: [
      {
        byTurn: 6,
        everyTry: true,
        card: {
          id: "the-road-divides",
          title: "The road divides",
          speaker: PIM,
          text: "",
          passages: [
            [
              say(
                all(WALKED, SPLIT_BEFORE),
                "They've got to the fountain in Tbilisi again, and they didn't even slow down. It's a tradition now, apparently.",
              ),
              say(
                WALKED,
                "Something's happened at Tbilisi. There's a fountain in the road, and the ones who went left of it have kept on going left. They all said “the sea”, and it turns out nobody asked which. There's no one in charge to turn them round. There's just whoever's in front.",
              ),
              say(
                SPLIT_BEFORE,
                "It's Tbilisi again. They stayed in longer this time, to be fair. Then somebody opened a door to let the smoke out, and that was that. Two roads, same as before.",
              ),
              "They're walking. I know we asked them not to. A woman in Tbilisi went out to put her lantern on the step, and then she thought she'd just take it to the corner, and when she looked round there were forty thousand people behind her. And they've split, because nobody planned it.",
            ],
            "Half are making for Cape Town and half for Perth. We've only enough of us to go with one.",
          ],
          rule: "Each half walks a city a turn. The one that you leave brings two cases to every stop. New objective: meet the other at the sea.",
          options: FOLLOWING,
        },
      },
    ],
    bonus: {
      id: "august-bonus",
      title: "Stewards",
      speaker: PIM,
      text: "The lantern stewards don't want to give their armbands back. They've gone off to {place:most-cases} and they're standing round it being helpful at people.",
      rule: "{place:most-cases} starts this game with a cordon.",
      effects: [{ effect: "place-piece", place: "most-cases", piece: "cordon" }],
    },
    debriefs: {
      won: {
        id: "august-won",
        title: "From the water",
        speaker: SKIPPER,
        text: "Last night of it, we were twelve miles out. Whole coast lit, low down, sort of orange. Couldn't pick out the lighthouse. Stopped engines. No reason.",
      },
      lost: {
        id: "august-lost",
        title: "What it cost",
        speaker: PERPETUA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "I have ordered more paper for the lists. The stationer would not take the money. His wife is on page forty.",
            ),
            say(
              WALKED,
              "We were asked whether they should walk, and we said that they should. I still think so. I have added up what it cost, and I still think so, and I should like to stop adding it up.",
            ),
            "We were asked whether they should walk, and we said no. So they had the fever, and they did not have the Walk as it should have been. I do not know what page that goes on.",
          ],
        ],
      },
    },
    after: [aftermathCard("august"), chartCard("august")],
  },
  deck: [
    monthBegins(8),
    {
      id: "the-route",
      title: "The route",
      speaker: SKIPPER,
      when: WALKED,
      text: "Seen the route. Reykjavík to Tbilisi, a city a day, then on to the water. Can't stop a thing that size. Can't steer it. Can go alongside, like with a whale, and see it doesn't pick anything up.",
      effects: [amend("lantern-walk")],
    },
    {
      id: "they-stay-in",
      title: "They stay in",
      speaker: PIM,
      when: STAYED,
      text: "They did what we asked. The roads are empty. Only it turns out “home” means whoever has the biggest front room, sixty to a sofa, and they've shut the windows so we won't see the lanterns and be disappointed.",
      effects: [lapse("second-wave"), amend("vigils")],
    },
    monthEnds(8),
    {
      id: "the-half-we-met",
      title: "The half we met",
      speaker: CONSOLATA,
      when: remembers("crowd-met"),
      text: "",
      passages: [
        [
          say(
            place("noted-crowd-met", { is: "cape-town" }),
            "They came down through Cape Town at dusk with the mountain behind them, and walked straight in up to their knees, and let go. The wind took every lantern the same way. I'd brought two hundred dressings for their feet and I stood there holding them.",
          ),
          "They got to Perth an hour before sunset and wouldn't start until it had gone in. Then they set them down on the water one at a time, saying the name, and it took until morning. I took temperatures along the line. Nobody noticed me, which is how I like it.",
        ],
        "{who:crowd-met} was handed a lantern by somebody who had brought two.",
      ],
      rule: "{where:crowd-met} trusts you.",
      effects: [{ effect: "trust", place: "noted-crowd-met" }],
    },
    {
      id: "the-half-we-followed",
      title: "The half we followed",
      speaker: CONSOLATA,
      when: not(remembers("crowd-met")),
      text: "",
      passages: [
        [
          say(
            SOUTH,
            "We said we'd be at Cape Town to see them in, with the town made clean, and we weren't. They waited on the sand as long as the candles would let them. I got there in the morning. The tide had brought it all back, and I went along picking up wet paper with names on.",
          ),
          say(
            EAST,
            "We said we'd be at Perth to see them in, with the town made clean, and we weren't. They'd kept a gap in the line for us, all the way down to the water. I got there the day after, and you could still see it in the footprints.",
          ),
        ],
      ],
    },
    {
      id: "the-eastern-half",
      title: "The other half",
      speaker: PERPETUA,
      when: SOUTH,
      text: "",
      passages: [
        [
          say(
            place("perth", { noted: "crowd-met" }),
            "Perth had us for the first Walk, and had laid the same places for the second. This time they had nobody with a thermometer, so they put the coughers at the back, and the back got further and further behind. They have sent a postcard. It says, “Lovely sunset. Wish you had been here.” I have entered it on the right.",
          ),
          "I have a postcard from Perth, where the eastern half of the Walk came out. They had nobody with a thermometer, so they put the coughers at the back, and the back got further and further behind. It says, “Lovely sunset. Wish you had been here.” I have entered it on the right.",
        ],
      ],
      effects: [{ effect: "note", kind: "crowd-unfollowed", place: "perth", blame: true }],
    },
    {
      id: "the-southern-half",
      title: "The other half",
      speaker: PERPETUA,
      when: EAST,
      text: "",
      passages: [
        [
          say(
            place("cape-town", { noted: "crowd-met" }),
            "We met the first Walk at Cape Town, and left the second to arrive there by itself. The harbour master counted the lanterns out and has sent me the figure, together with the number of walkers who left Tbilisi carrying one. He thought that I would want both. I have entered the difference on the right.",
          ),
          "The southern half of the Walk reached Cape Town by itself. The harbour master counted the lanterns out and has sent me the figure, together with the number of walkers who left Tbilisi carrying one. He thought that I would want both. I have entered the difference on the right.",
        ],
      ],
      effects: [{ effect: "note", kind: "crowd-unfollowed", place: "cape-town", blame: true }],
    },
    {
      id: "wax",
      title: "Wax",
      speaker: FINCH,
      when: WON,
      text: "I didn't get out to see it, my legs being what they are, but a young person from {place:most-grateful} came and described it to me for a whole afternoon. She wouldn't take her fare. She asked what else needed doing. I've been getting a good deal of that.",
      rule: "The {place:most-grateful} card now bears the standing event Spring Clean.",
      effects: [{ effect: "standing-event", place: "most-grateful", event: "spring-clean" }],
    },
    {
      id: "the-names",
      title: "The names",
      speaker: PIM,
      when: LOST,
      text: "We're reading the names on air, all of them. I worked out it would take nine days and Mrs Oyelaran said then it will take nine days. The funny thing is the wards have gone quiet. Everybody's indoors, waiting for theirs.",
      effects: [openFile("nine-days"), { effect: "panic", place: "most-panic", by: -1 }],
    },
  ],
  files: [
    {
      id: "nine-days",
      title: "Nine days of names",
      text: "Pim's script, in fourteen box files, with the pronunciations pencilled in. {place:most-panic} alone took a day.",
      rule: "Panic in {place:most-panic} falls by one, if it has any. New funded event, Lull: each of the next three infect steps reveals one card fewer.",
      effects: [addEvent("lull")],
    },
  ],
};
