import { all, amend, any, chose, lapse, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { dealtWith, ghosts, sighting } from "../eleven.ts";
import { BOTH_SOLVED } from "../suspects.ts";
import {
  BENEDITA,
  BRIK,
  briefing,
  cable,
  card,
  credit,
  DISPATCHER,
  debriefs,
  done,
  type GhostChapter,
  grant,
  isOpen,
  lastGame,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  team,
  thisTime,
} from "../writing.ts";
import { BRIK_FREE } from "./may.ts";
import { AUDIT, FAREWELL } from "./october.ts";

export const PENSIONS_RESTORED = chose("in-person", "restore");
const SHE_GOES = any(chose("in-person", "benedita"), PENSIONS_RESTORED);
const TO_THE_COLONELS = chose("two-keys", "colonels");
export const BOMBER_HOME = any(done("the-bomber"), done("the-bomber-at-once"));
export const BOMBER_LEFT = all(not(BOMBER_HOME), TO_THE_COLONELS);
/** Until it is home, or has been left to its fate. */
const BOMBER_WANTED = not(BOMBER_LEFT);
/** The Major comes first, if she is still in Norilsk. Her crate is not opened until the month is over. */
const BRIK_HELD = not(BRIK_FREE);
const ESCORT_AGAIN =
  "She travels as the defector did in May, from Recife to London. If she gets there, PIN gains 2 credit.";

const BOMBER = {
  title: "Sugar Four",
  complete:
    "Your people drive a baggage cart across the runway, and hold up a bedsheet with COME HOME on it. The pilot is twenty-six. He reads it twice, switches off, and is sick out of the little window.",
  failed:
    "Sugar Four has taken off again, northwards. There is a little fuel left, and one more place where it might come down.",
  lost: "Sugar Four goes on north, listening for an order on a wireless that does not work.",
};

export const november: GhostChapter = {
  deck: [
    monthBegins(11),
    card(
      "in-person",
      "In person",
      PYM,
      [
        [
          only(
            BOTH_SOLVED,
            "Having each been made a fool of once, both services have had the same idea. They want to meet PIN.",
          ),
          "PIN and the forged pages cannot both be right, and both services have thought of the same way to settle it. They want to meet her.",
        ],
        "Nobody has ever asked to see a source before. She is to be given tea, and looked at. I know of only one person who could be {pin} for an hour without notes, and she is seventy-nine, and her doctor has forbidden stairs. Otherwise it is two of you, and a wig.",
      ],
      {
        options: [
          {
            id: "benedita",
            label: "Ask Dona Benedita",
            when: chose("the-widows", "pay"),
            detail: `${ESCORT_AGAIN} The journey will cost her something.`,
            effects: [amend("defector")],
          },
          {
            id: "restore",
            label: "Ask Dona Benedita, at her price",
            when: chose("the-widows", "stop"),
            detail: `The pensions start again, and funding falls by 2. ${ESCORT_AGAIN} The journey will cost her something.`,
            effects: [amend("defector"), { effect: "funding", by: -2 }],
          },
          {
            id: "wig",
            label: "Do it yourselves",
            detail:
              "Two characters must be her at once, in Helsinki and Colombo, within three turns. They will be looked at closely: every character loses one cover, and PIN gains nothing.",
          },
        ],
      },
    ),
    sighting(
      "pleat",
      only(
        dealtWith("needle"),
        "The fleet at Murmansk having come to nothing, it is supposed that the real plan is in the post. PLEAT is said to have seen it, in Manila, and every envelope in the world is being held over a kettle.",
      ),
      "PLEAT reads other people's letters in Manila. Now everybody's are being opened, to see what he saw.",
    ),
    monthEnds(11),
    card(
      "after-tea",
      "After tea",
      BENEDITA,
      [
        [
          only(
            done("tea-in-london"),
            "Twelve years I wrote for those people, and I had never seen one. They are so young. The Russian cut up my cake for me. I told them about the weather, and they wrote it down, and I thought: my boys should have had this, somebody cutting up their cake.",
          ),
          "So I have had my outing, and seen a number of waiting rooms. Do not look like that. It was pleasant to be somebody else, even with nobody watching.",
        ],
        "I am going home now. I have caught something on the boat, and I do not think that I shall be shaking it off. It was worth it. Put that in the receipts.",
      ],
      { when: SHE_GOES, rule: "The rules for escorting lapse.", effects: [lapse("defector")] },
    ),
    card(
      "out-at-last",
      "Out at last",
      null,
      [
        "Major Brik reaches Basement Two six months late, and apologizes. Her hair has gone white. She asks what month you have got up to, and holds out her hand for the ledger.",
      ],
      {
        when: done("the-mine-again"),
        effects: [{ effect: "open-crate", crate: "a-desk" }],
      },
    ),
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
    card(
      "the-date",
      "The date",
      BRIK,
      [
        [
          only(
            BOTH_SOLVED,
            "I have been through both confessions, and there is something that each was too ashamed to mention. Last winter, to be convincing, each named a day for the attack, a comfortable way off. Being people of no imagination, they chose the same.",
          ),
          only(
            BRIK_FREE,
            "I have been indexing the forged pages, and I wish that I had stopped at C. Under D there is a date. Both authors gave it, months ago, separately, in passing, and both general staffs have ringed it.",
          ),
          "The governor here has been sent a sealed order, and has asked me to check the arithmetic. It is all worked back from one day, which both sides have got from the Sewing Box.",
        ],
        [
          only(BRIK_FREE, "It is the thirty-first of December. I have booked no leave."),
          "It is the thirty-first of December. I am told that we are a target, because of the nickel. It is nice to be thought of.",
        ],
      ],
      { effects: [openFile("whip-round")] },
    ),
  ],
  files: [
    card(
      "whip-round",
      "A whip-round",
      null,
      [
        [
          only(
            lastGame("blown"),
            "Word has got round that Basement Two has had a bad month. An envelope comes down in the dumb waiter, from the canteen, mostly in dimes. There is no message, but somebody has put in a doughnut.",
          ),
          only(
            all(chose("the-widows", "pay"), not(ghosts("exposed", 4))),
            "A number of postal orders arrive together, in seven currencies. The ladies understand that there is to be a war, and would prefer not.",
          ),
          "An envelope has been round the typing pool and the post room. Nobody has been told anything, and everybody knows.",
        ],
      ],
      {
        rule: "This budget gains 2 units.",
        effects: [grant(2)],
      },
    ),
  ],
  month: {
    before: [
      postMortem("november", "Night shift", DISPATCHER, [
        [
          only(
            all(BOMBER_WANTED, not(BOMBER_HOME)),
            "I had Sugar Four on the wireless for a second last night. They can send, they just can't hear. They were doing the football results from memory, to keep awake. I kept answering. I know that it's no use.",
          ),
          only(
            not(any(done("tea-in-london"), done("two-teas"))),
            "They sat there for three hours, those two, with a pot of tea and an empty chair. I've told them that she missed her connection. I've never said that of anyone that I was moving, and it went through me like a nail.",
          ),
          "The tea went off all right. But we dropped everything else to do it, and I keep drawing up December, and there's nothing to put in the vans.",
        ],
        "I've not been home since Tuesday. My wife's sent in a pie and a note, and the note says to get on with it. So I've rung round every driver I ever did a turn for.",
      ]),
    ],
    briefing: briefing("november", "Small hours", {
      usual:
        "I have had a camp bed put in Dead Files. Besides the tea party, the bombers are up in shifts, and one of ours was sent off by mistake with a broken wireless. It cannot be recalled. It can only be met.",
      afterClean:
        "This is what comes of being a success. And while we are all thinking about hats, a bomber has been sent north by mistake, with its wireless out of order. There are five in it. Somebody must be on the ground when it refuels.",
      afterBlown:
        "I shall not go over October. The glass of water on my desk has rings in it from the bombers, and one of them has had the order to go and cannot hear the order to stop. See to the tea, and see to that.",
      again: "There is a little of November left. I would not lean on it.",
    }),
    objectives: [
      objective({
        id: "tea-in-london",
        title: "Tea in London",
        goal: { task: "escort", needed: 1, cities: ["recife", "london"], byEscalation: 2 },
        when: SHE_GOES,
        text: "Escort Dona Benedita from Recife to London, before the second escalation. She is the defector's piece, and goes one stage a turn.",
        complete: {
          text: "She comes in on the arm of {alias}, in a hat, and is {pin} from the door. She is wrong about one small thing, and lets them correct her. The American has to go and stand in the corridor for a moment.",
          rule: "PIN gains 2 credit.",
          effects: [credit(2)],
        },
        failed: {
          text: "The tea is poured, and goes cold. Two men look at an empty chair, and then at each other.",
          rule: "PIN loses 1 credit.",
          effects: [credit(-1)],
        },
        lost: "They have given up the table. One of them has underlined something in his notebook.",
      }),
      objective({
        id: "two-teas",
        title: "Two teas",
        goal: { task: "meet", needed: 1, cities: ["helsinki", "colombo"], withinTurns: 3 },
        when: not(SHE_GOES),
        text: "Moscow expects her in Helsinki and Washington in Colombo, on the same afternoon. End one of the first three turns with a character in each.",
        complete: {
          text: "Moscow finds her taller than it expected, and Washington shorter. Each is charmed. Each has a photograph taken from behind the palms, and will go on looking at it.",
          rule: "Every character loses one cover, unless this ends the game.",
          effects: [{ effect: "lose-cover", count: 1 }],
        },
        failed: {
          text: "At least one pot of tea goes cold. The wig has been in the wrong city.",
          rule: "PIN loses 1 credit.",
          effects: [credit(-1)],
        },
        lost: "They will not ask again. The wig goes back to the shop, and is charged for.",
      }),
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
      objective({
        id: "the-mine-again",
        title: "The Major",
        goal: { targets: ["norilsk", "norilsk"] },
        when: BRIK_HELD,
        text: "Half the guards at Norilsk have been sent to the airfields. There will not be another chance. It takes two teams.",
        complete:
          "She is at her desk when you come in. She finishes the column, blots it, and gets into the crate.",
        failed: "The light is on in the office at Norilsk. You get near enough to see it.",
        lost: "The guards are back. She will not know that you tried.",
      }),
      objective({
        id: "real-airfield",
        title: "HEM's airfield",
        goal: { targets: ["stanleyville", "stanleyville"] },
        when: all(BRIK_FREE, missed("hems-airfield")),
        text: "The airfield that you did not disprove in March is finished, twice, and there are bombers on both. Get two teams to Stanleyville, one for each fuel dump.",
        complete:
          "You send each side's fuel to the other, where it is impounded. The swamp has already begun on the runways.",
        failed:
          "The bombers stand tail to tail in the heat, with their engines turning. It is exactly as HEM described it.",
        lost: "A third runway has been started, by mistake, and nobody knows whose it is.",
      }),
      objective({
        id: "two-signatures",
        title: "Two signatures",
        goal: { targets: ["sao-paulo", "sofia", "london"] },
        when: all(BRIK_FREE, done("hems-airfield"), AUDIT),
        text: "The audit needs a witness from each end: Dona Benedita's confessor in São Paulo, and a cipher clerk in Sofia. Bound in London, it will be one more exhibit.",
        complete:
          "The priest says that he can neither confirm nor deny it, and signs. The clerk signs, and asks for a copy for his mother.",
        failed: "The audit is still unsigned, and held together with one of Miss Pym's hairpins.",
        lost: "The audit will have to go in unsigned. Miss Pym puts her own name on it twice.",
      }),
      objective({
        id: "seed-packets",
        title: "The seed packets",
        goal: { targets: ["lima", "ulan-bator", "lisbon"] },
        when: all(BRIK_FREE, done("hems-airfield"), FAREWELL),
        text: "Dona Benedita planned the eleven's endings on seed packets, and then posted the seeds to her godchildren. Get them back from Lima, Ulan Bator and Lisbon, and PIN will know what to say.",
        complete: {
          text: 'They have been kept in three different kitchen drawers. On the back of Sweet Pea it says only: "THIMBLE: a taxi."',
          rule: "PIN gains 1 credit.",
          effects: [credit(1)],
        },
        failed: "The godchildren are having a look for them.",
        lost: "The packets are gone. She will have to dictate the endings again, and says that they were better the first time.",
      }),
      objective({
        id: "the-colonels",
        title: "The two colonels",
        goal: { task: "meet", needed: 1, cities: ["anchorage", "petropavlovsk"], withinTurns: 2 },
        when: TO_THE_COLONELS,
        text: "You have this turn and the next. End one with a character in Anchorage and another in Petropavlovsk, each to tell a colonel that the other has not moved.",
        complete:
          "One wanted to talk about his daughter. The other had already decided not to, and only needed someone to tell. You hold the two telephones together.",
        failed: "On each side of the strait a man sits all night with a key in his hand. Nobody comes.",
        lost: "They have both stopped answering the telephone.",
      }),
    ],
    setUp: [thisTime("november", "The drivers come, in their own vans, without asking what for.")],
    reversals: [
      cable(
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
                  "You have this turn and the next to get characters to Anchorage and Petropavlovsk. No more can be done for Sugar Four. If you do not reach them, it is as if you had left them be.",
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
      ),
    ],
    bonus: card(
      "november-bonus",
      "Ground crew",
      PYM,
      ["Some men from the airfields have heard what you do, and would rather do that."],
      {
        rule: "A Soviet team starts this game in Sverdlovsk.",
        effects: [team("soviet", "sverdlovsk")],
      },
    ),
    debriefs: debriefs("november", {
      clean: "Everything that you undertook, you did. I shall try to keep my mind on that.",
      mixed: "The world is still here, though I would not care to go through the figures again.",
      blown: "I have moved the more important files to the lower shelves.",
      blownAgain: "I have moved the files back. I knew that it would make no difference.",
    }),
  },
};
