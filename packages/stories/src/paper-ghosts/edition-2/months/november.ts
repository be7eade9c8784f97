import { all, any, chose, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { dealtWith, ghosts, sighting } from "../eleven.ts";
import { afterTea, invitation, teas } from "../in-person.ts";
import {
  BOMBER_HOME,
  BOMBER_LEFT,
  colonels,
  morningAfter,
  searches,
  TO_THE_COLONELS,
  twoKeys,
} from "../sugar-four.ts";
import { BOTH_SOLVED } from "../suspects.ts";
import {
  BRIK,
  briefing,
  card,
  credit,
  DISPATCHER,
  debriefs,
  done,
  type GhostChapter,
  grant,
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

/** The Major comes first, if she is still in Norilsk. Her crate is not opened until the month is over. */
const BRIK_HELD = not(BRIK_FREE);
export const november: GhostChapter = {
  deck: [
    monthBegins(11),
    invitation,
    sighting(
      "pleat",
      only(
        dealtWith("needle"),
        "The fleet at Murmansk having come to nothing, it is supposed that the real plan is in the post. PLEAT is said to have seen it, in Manila, and every envelope in the world is being held over a kettle.",
      ),
      "PLEAT reads other people's letters in Manila. Now everybody's are being opened, to see what he saw.",
    ),
    monthEnds(11),
    afterTea,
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
    ...morningAfter,
    card(
      "the-date",
      "The date",
      BRIK,
      [
        [
          only(
            all(BOTH_SOLVED, BRIK_FREE),
            "I have written to both our authors, to ask if there was anything else, and both have answered by return. Last winter, to be convincing, each named a day for the attack, a comfortable way off. Each liked the sound of the same one.",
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
            all(not(BOMBER_LEFT), not(BOMBER_HOME)),
            "I had Sugar Four on the wireless for a second last night. They can send, they just can't hear. They were doing the football results from memory, to keep awake. I kept answering. I know that it's no use.",
          ),
          only(
            not(any(done("tea-in-london"), done("two-teas"))),
            "They sat there for three hours, those two, with a pot of tea and an empty chair. I've told them that she missed her connection. I've never said that of anyone that I was moving, and it went through me like a nail.",
          ),
          "The tea went off all right. It's the rest that I go over. I keep drawing up December, and there's nothing to put in the vans.",
        ],
        only(
          all(TO_THE_COLONELS, missed("the-colonels")),
          "And the colonels have still got their keys out. They can't stay awake much longer, so that comes first.",
        ),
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
      ...teas,
      ...searches,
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
      colonels,
    ],
    setUp: [thisTime("november", "The drivers come, in their own vans, without asking what for.")],
    reversals: [twoKeys],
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
