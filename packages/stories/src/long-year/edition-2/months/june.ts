import type { StoryObjective } from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";
import {
  all,
  amend,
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
  addEvent,
  addObjective,
  type Chapter,
  CONSOLATA,
  cures,
  FERRIES,
  FINCH,
  FIRST_CURE,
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
  WON,
} from "../chapter.ts";
import { notebookFor } from "../notebooks.ts";
import { chartCard } from "../scars.ts";

const CENTRIFUGE: Omit<StoryObjective<Goal>, "id"> = {
  title: "Somewhere dry",
  text: "Fetch the centrifuge from {where:flooded}, and set it down in a city that is not beside it.",
  goal: { kind: "deeds", deed: "set-down-centrifuge", count: 1 },
};
const STILL_WET = all(remembers("flooded"), not(remembers("centrifuge-housed")));
const ROOFS_LEFT = { condition: "on-the-map", piece: "stranded" } as const;

export const june: Chapter = {
  month: {
    before: [
      secondTry({
        id: "june-again",
        title: "Still raining",
        speaker: PIM,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "I told the roofs we'd had to stop. One of them said that was all right, they weren't going anywhere. I think it was a joke. I laughed, anyway, and then I had to go and stand in the corridor.",
            ),
            say(
              OVERRUN,
              "It got in behind us while we were out in the boats. {where:game-first-outbreak} went first. I had the boats on one ear and the wards on the other, and I kept giving the wrong ones the wrong news.",
            ),
            say(
              met("stranded"),
              "We got people off, and then they sat in the corridor in blankets, asking when the cure would be ready. I did a quiz.",
            ),
            "The roofs have started a sort of rota for ringing me, to save batteries. They're very organised. They ask how I am.",
          ],
          say(
            STILL_WET,
            "And the centrifuge is still sitting in the wet in {where:flooded}. Dr Finch keeps asking if it's got anything over it.",
          ),
        ],
      }),
    ],
    briefing: {
      id: "june",
      title: "June: the rains",
      speaker: SKIPPER,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "Six towns on their roofs. They won't fit in an aeroplane and they won't leave the goat, so it's by water and road to the nearest lab or clinic. Five, I'd call a month's work. Don't suppose the sixth would. Mind the rivers. Anything we can get up, the fever can. And everybody that's dry is six to a bed.",
          ),
          "Water's still up. Same boats, same rivers. Whoever's left has been up there a fortnight now, so don't ask how they are.",
        ],
      ],
    },
    objectives: [
      cures(4),
      {
        id: "stranded",
        title: "Off the roofs",
        text: "Bring five groups of stranded people to a lab or a clinic. Any that are still on a roof when June ends will not forget it.",
        goal: { kind: "deeds", deed: "evacuated", count: 5 },
      },
      { id: "centrifuge", later: true, ...CENTRIFUGE },
      { id: "centrifuge-again", when: STILL_WET, ...CENTRIFUGE },
    ],
    setUp: [
      {
        id: "already-ashore",
        title: "Already ashore",
        speaker: SKIPPER,
        when: all(SECOND_TRY, remembers("landed")),
        text: "Everybody we landed stays landed, {where:landed} and all. Don't rescue anybody twice, they resent it.",
        rule: "The groups that you landed in the first try stay landed, and count.",
        effects: [{ effect: "carry-over" }],
      },
      {
        id: "the-lock-keepers",
        title: "The lock-keepers",
        speaker: SKIPPER,
        when: all(SECOND_TRY, not(remembers("landed"))),
        text: "Nobody landed yet. Had a word with the lock-keepers. They'll get one of you back to a lab, any hour. Don't tip them. They take it badly.",
        rule: "The first player takes a Milk Round card.",
        effects: [{ effect: "gift", event: "milk-round" }],
      },
    ],
    reversals: [
      {
        when: FIRST_CURE,
        byTurn: 7,
        card: {
          id: "the-drains",
          title: "It came up through the drains",
          speaker: FINCH,
          text: "",
          passages: [
            [
              say(
                place("busiest-lab", { lab: false }),
                "Now, nobody is to be upset. Since we have no lab to put it in, I have been keeping the centrifuge in my cellar, and this morning I opened the cellar door and a bucket floated out.",
              ),
              say(
                place("busiest-lab", { is: "atlanta" }),
                "Now, nobody is to be upset. I came down this morning to let the cat out and it wouldn't go, and that was because the lab is under four feet of water. There's a bus in the yard with a heron on it.",
              ),
              "Now, nobody is to be upset. I lent the good centrifuge to {place:busiest-lab}, since that's where you do so much of your work, and they have just rung from the top of a cupboard. The benches are floating.",
            ],
            "The centrifuge has been got clear, and is only damp. It weighs about as much as a calf and is less help. Would somebody fetch it? It doesn't care for heights, so not by air.",
          ],
          rule: "{place:busiest-lab} is flooded, and loses any lab for this game. New objective: carry the centrifuge somewhere dry.",
          effects: [
            { effect: "note", kind: "flooded", place: "busiest-lab" },
            amend("centrifuge"),
            addObjective("centrifuge"),
          ],
        },
      },
    ],
    bonus: {
      id: "june-bonus",
      title: "Passengers",
      speaker: SKIPPER,
      text: "Some of the roof people won't go home. Say they owe a passage. Sent them to {place:most-cases} with buckets.",
      rule: "Up to three cases are removed from {place:most-cases}.",
      effects: [{ effect: "relieve", place: "most-cases", count: 3 }],
    },
    debriefs: {
      won: {
        id: "june-won",
        title: "The count",
        speaker: SKIPPER,
        text: "Four hundred and six came aboard. Four hundred and seven went ashore. Mother's well.",
        passages: [
          [
            "Wanted to name it after the boat, but the boat's called Number Nine. So there's a baby from {where:landed} called {who:landed}. All of it, as a first name.",
            "Wanted to name it after the boat, but the boat's called Number Nine.",
          ],
        ],
      },
      lost: {
        id: "june-lost",
        title: "High water",
        speaker: SKIPPER,
        text: "",
        passages: [
          [
            say(SECOND_TRY, "Rain's stopped. Would have liked it to stop for some reason to do with us."),
            say(
              met("stranded"),
              "Got them off the roofs. Landed them in the middle of a fever. One woman asked to be put back.",
            ),
            say(
              remembers("game-landed"),
              "We were full at {where:game-landed}. Told the rest we'd be back by dark. Weren't. That's three times I've been late.",
            ),
            "Could hear them from the boat. Sound carries, over water. That's all.",
          ],
        ],
      },
    },
    after: [aftermathCard("june"), chartCard("june")],
  },
  deck: [
    monthBegins(6),
    {
      id: "the-glass",
      title: "The glass is dropping",
      speaker: SKIPPER,
      text: "Monsoon's early and it's brought friends. Telephone's down, so nobody's promising anybody anything. Nine feet of river where the chart says road.",
      passages: [
        [
          say(
            FERRIES,
            "Ferries will run. Nothing else is crossing open water, but I printed a timetable. Give me a pencil.",
          ),
          "Could have used those ferries. Not a word. Got thirty-one nurses who can tell me what's in the water. Give me a pencil.",
        ],
      ],
      effects: [amend("monsoon"), amend("second-wave")],
    },
    monthEnds(6),
    {
      id: "the-water-goes-down",
      title: "The water goes down",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            all(ROOFS_LEFT, remembers("landed", 4)),
            "The ones we didn't reach got themselves off in the end, on doors. They've gone up the hill and built with what floated, and they aren't coming down. I took blankets. A man said, quite politely, that they had watched our lights go by to {where:landed}.",
          ),
          say(
            ROOFS_LEFT,
            "Too many of those roofs we never reached. The ones who lived have gone up the hills and built with what floated. I took blankets. They let me put them on the ground, and waited until I had gone.",
          ),
          "Every roof. I made the skipper go round again to be sure, and there was nobody left up there but a hen.",
        ],
        "{who:river-used} took a boat up from {where:river-used}, and so many have followed that it's a thoroughfare. There's a man selling pancakes.",
        "Now they're all drinking from the wells, because they look the same as before. I want soap. I don't care whose.",
      ],
      rule: "Each town still stranded becomes a hill camp. Each river that a pawn used stays open.",
      effects: [
        amend("landmarks"),
        { effect: "leave-stranded" },
        { effect: "keep-rivers" },
        lapse("monsoon"),
        lapse("centrifuge"),
        openFile("the-soap"),
      ],
    },
    {
      id: "the-hill-doctor",
      title: "The hill doctor",
      speaker: PIM,
      when: all(LOST, place("noted-left-behind", { plain: true })),
      text: "The camp above {where:left-behind} won't talk to us, but they talk to each other, and I can't help hearing. There's a girl up there who's been treating people with boiled rain and a library book. It's working. I've been taking notes.",
      rule: "The {where:left-behind} card now bears the standing event Home Remedy.",
      effects: [{ effect: "standing-event", place: "noted-left-behind", event: "home-remedy" }],
    },
    {
      id: "half-year",
      title: "The half-year accounts",
      speaker: PERPETUA,
      text: "",
      passages: [
        [
          say(
            remembers("left-page"),
            "Six months. Entries on the left, {entries:left}; on the right, {entries:right}.",
          ),
          "Six months. Entries on the right, {entries:right}. I have been using the left-hand pages to press flowers.",
        ],
        [
          say(
            place("noted-centrifuge-housed", { piece: "hill-camp" }),
            "It is noted that in {where:centrifuge-housed} we found a dry place for the centrifuge, and not for the people. They noted it too.",
          ),
          "The centrifuge has settled in {where:centrifuge-housed}, where {who:centrifuge-housed} put it down and has not yet fully straightened up.",
          say(remembers("centrifuge-housed"), "The centrifuge has settled in {where:centrifuge-housed}."),
          "The centrifuge has been dug out of the silt in {where:flooded}, and now walks with a limp.",
        ],
        "Dr Finch attended with a rug over his knees, in June, and when asked said that it was a very nice rug.",
      ],
      effects: notebookFor("noted-outbreak"),
    },
    {
      id: "a-week-off",
      title: "A prescription",
      when: all(WON, { condition: "someone-scarred" }),
      text: "In Consolata's writing: “For {scarred}. One week, in a dry bed, with the radio off. I have hidden your boots.”",
      rule: "{scarred}'s latest scar is healed.",
      effects: [{ effect: "heal" }],
    },
  ],
  files: [
    {
      id: "the-soap",
      title: "Ninety thousand very small soaps",
      text: "From the basement of the Hotel Splendide. Lily of the valley.",
      rule: "New funded event, Soap Drive: remove one case from every city that has three of a strain.",
      effects: [addEvent("soap-drive")],
    },
  ],
};
