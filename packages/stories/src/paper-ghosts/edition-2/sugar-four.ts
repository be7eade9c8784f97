/** November: a bomber is lost, two colonels have their keys out, and there is one aeroplane. */
import type { Reversal, StoryCard, StoryObjective } from "@feverline/rules/campaign/story";
import type { Assignment } from "@feverline/rules/paper-ghosts/deal";
import { all, amend, any, chose, not } from "../../writing.ts";
import { cable, card, done, isOpen, missed, objective, only, PYM } from "./writing.ts";

export const TO_THE_COLONELS = chose("two-keys", "colonels");
export const BOMBER_HOME = any(done("the-bomber"), done("the-bomber-at-once"));
export const BOMBER_LEFT = all(not(BOMBER_HOME), TO_THE_COLONELS);
/** Until it is home, or has been left to its fate. */
const BOMBER_WANTED = not(BOMBER_LEFT);

const BOMBER = {
  title: "Sugar Four",
  complete:
    "Your people drive a baggage cart across the runway, and hold up a bedsheet with COME HOME on it. The pilot is twenty-six. He reads it twice, switches off, and is sick out of the little window.",
  failed:
    "Sugar Four has taken off again, northwards. There is a little fuel left, and one more place where it might come down.",
  lost: "Sugar Four goes on north, listening for an order on a wireless that does not work.",
};

export const searches: StoryObjective<Assignment>[] = [
  objective({
    id: "the-bomber",
    goal: { targets: ["anchorage", "anchorage"], itinerary: ["reykjavik", "murmansk"], byEscalation: 3 },
    when: all(BOMBER_WANTED, done("listening-post")),
    text: "The lost bomber, call sign Sugar Four, is refuelling at Anchorage. At each escalation it moves on, to Reykjavík and then to an ice strip by Murmansk. Meet it with two active teams, one for each end of the runway. Thanks to your form at the listening post, the other side has not yet noticed it.",
    ...BOMBER,
  }),
  objective({
    id: "the-bomber-at-once",
    goal: { targets: ["anchorage", "anchorage"], itinerary: ["reykjavik"], byEscalation: 2 },
    when: all(BOMBER_WANTED, missed("listening-post")),
    text: "The lost bomber, call sign Sugar Four, is refuelling at Anchorage, and moves on to Reykjavík at the first escalation. Meet it with two active teams before the second, when the listening post's new aerial will pick it up.",
    ...BOMBER,
  }),
];

export const twoKeys: Reversal = cable(
  1,
  4,
  card(
    "two-keys",
    "Cable: two keys",
    PYM,
    [
      "A COLONEL IN ALASKA AND A COLONEL IN KAMCHATKA HAVE EACH SEEN THE OTHER'S LIGHTS GO ON. BOTH HAVE KEYS OUT.",
      [
        only(
          any(isOpen("the-bomber"), isOpen("the-bomber-at-once")),
          "WE HAVE ONE AEROPLANE. IT CAN LOOK FOR SUGAR FOUR OR IT CAN GO TO THEM. I AM SORRY TO PUT IT TO YOU LIKE THIS.",
        ),
        "I KNOW THAT YOU HAVE YOUR HANDS FULL.",
      ],
    ],
    {
      options: [
        {
          id: "colonels",
          label: "Go to the colonels",
          detail:
            "You have this turn and the next to get characters to Anchorage and Petropavlovsk. Unless Sugar Four is already home, it is given up. If you do not reach the colonels, it is as if you had left them be.",
          effects: [
            {
              effect: "change-objectives",
              drop: ["the-bomber", "the-bomber-at-once"],
              add: ["the-colonels"],
            },
          ],
        },
        {
          id: "bomber",
          label: "Leave the colonels be",
          detail: "Your objectives stand. December will begin with three incident tokens on the map.",
        },
      ],
    },
  ),
);

export const colonels: StoryObjective<Assignment> = objective({
  id: "the-colonels",
  title: "The two colonels",
  goal: { task: "meet", needed: 1, cities: ["anchorage", "petropavlovsk"], withinTurns: 2 },
  when: TO_THE_COLONELS,
  text: "You have two turns, counting this one. End one of them with a character in Anchorage and another in Petropavlovsk, each to tell a colonel that the other has not moved.",
  complete:
    "One wanted to talk about his daughter. The other had already decided not to, and only needed someone to tell. You hold the two telephones together.",
  failed:
    "On each side of the strait a man sits all night with a key in his hand. By morning nobody has come, and neither has moved.",
  lost: "They have both stopped answering the telephone.",
});

export const morningAfter: StoryCard[] = [
  card(
    "five-telegrams",
    "Five telegrams",
    PYM,
    [
      [
        only(
          BOMBER_LEFT,
          "Sugar Four ran out of fuel over the ice, a long way short of anywhere. We could have gone after it, and we went to the colonels. I think that it was right. I have typed the five telegrams myself, so as to be sure that I think so.",
        ),
        "Sugar Four ran out of fuel over the ice, a long way short of anywhere. It never dropped anything. I am told that the captain could have, and had the order to, and flew in circles. I have typed the five telegrams myself.",
      ],
    ],
    { when: not(BOMBER_HOME) },
  ),
  card(
    "stood-down",
    "Stood down",
    null,
    [
      "The two colonels have handed in their keys, and taken to ringing each other up on Sundays. One has sent Basement Two a drawing by his daughter. It is of a horse, or a bomber, and Miss Pym has put it up over the boiler.",
    ],
    {
      when: done("the-colonels"),
    },
  ),
  card(
    "still-up",
    "Still up",
    null,
    [
      "Nobody came to the two colonels on the Bering Strait. Neither has turned his key, and neither has put it down, and it has spread: there are now men like that in three cities. One has begun to set out two cups when he makes tea, in case anyone should call.",
    ],
    {
      when: missed("the-colonels"),
      effects: [amend("red-alert")],
    },
  ),
];
