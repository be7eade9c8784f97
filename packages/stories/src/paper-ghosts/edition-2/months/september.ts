import { amend, any, chose, lapse, monthBegins, monthEnds, not, openFile } from "../../../writing.ts";
import { dealtWith, sighting } from "../eleven.ts";
import { hunch } from "../hunches.ts";
import { accusation, answers, BOTH_SOLVED, solved } from "../suspects.ts";
import {
  briefing,
  card,
  clearAgents,
  debriefs,
  done,
  type GhostChapter,
  GRUSHIN,
  INTERPRETER,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  thisTime,
  watch,
} from "../writing.ts";
import { BRIK_FREE } from "./may.ts";

export const TURNED = chose("off-duty", "turn");

const REGISTER_READ = {
  text: "The matron keeps a beautiful register, with everybody's weight on arrival and departure.",
  clue: "sanatorium",
};
const REGISTER_SHUT = "The matron does not show her register to people who are well.";

export const september: GhostChapter = {
  deck: [
    monthBegins(9),
    card(
      "off-duty",
      "At the barrier",
      GRUSHIN,
      [
        [
          "I had {what:learned} by heart in {where:learned}, and it gave me no pleasure. Since then I keep missing trains. I have been reading the Major's arithmetic, you see, and I think that you are right about the taxis.",
          only(
            done("grushins-notebook"),
            "You have read my notebook, and put it back in the wrong pocket. So you know that I have been asking about the taxis too. It is awkward to be chasing the only people in the world who agree with me.",
          ),
          "I have been four hours at a checkpoint of my own government, because a report says that I may be you. It has given me time to think, and I have begun to wonder who writes these things.",
        ],
        [
          only(
            chose("an-exchange", "trade"),
            "The name that you gave me in June was for the Major, and does not count. To close my own case I must catch one. I am ashamed to ask twice. Give me another, and I will take my leave.",
          ),
          "I cannot stop until I have caught somebody. It need not be anybody who would feel it. Give me one good name, and I will take my leave.",
        ],
        only(not(BRIK_FREE), "I might also leave a gate open at Norilsk, on my way. I am getting forgetful."),
      ],
      {
        options: [
          {
            id: "turn",
            label: "Let him catch an alias",
            detail:
              "You choose an alias with at least four cover left, and lose it for good. The Inspector leaves the map, and up to two symbols leave the most watched city.{prisoner}",
            when: { condition: "good-alias" },
            effects: [
              { effect: "give-up-alias", to: "inspector" },
              lapse("inspectors-file"),
              openFile("grushins-keys"),
              { effect: "open-crate", crate: "a-desk" },
            ],
          },
          { id: "refuse", label: "Give him nobody", detail: "He follows you to the end of the year." },
        ],
      },
    ),
    sighting(
      "dart",
      only(
        dealtWith("tack"),
        "The authors can feel you getting closer, and have stopped being subtle. DART simply reports gunfire in Havana, daily, until there is some.",
      ),
      "DART reports that shooting has broken out in Havana. It has not, until people come to see.",
    ),
    monthEnds(9),
    hunch("place-names"),
    hunch("corrections"),
    accusation("washington", "Who writes Washington's pages?", PYM, [
      "That is all the evidence that there is going to be. Take the casebook, and take your time. I shall go up to the seventh floor with one name, and say it to that person's face.",
      "If you do not know, say so. It is a respectable answer, and I have never heard it given in this building.",
    ]),
    accusation("moscow", "Who writes Moscow's pages?", GRUSHIN, [
      [
        only(
          TURNED,
          "I am on leave, but I still have my hat, and people answer questions when I am wearing it.",
        ),
        "I am still pursuing you. But I am a policeman, and if I am sent a name I must go and see about it.",
      ],
      "Tell me which door. Please be sure. Where I come from, it is remembered that I called.",
    ]),
    ...answers("washington"),
    ...answers("moscow"),
    card(
      "silence",
      "Two empty envelopes",
      PYM,
      [
        "On Monday the envelope was empty in both capitals, and in both capitals somebody carried it upstairs and said so. I have waited all my life to see that done.",
        "I thought that it would be the end. But a year of those pages is still in the files, being believed, and the eleven are quoted now by people who have never read them. They no longer need anyone to write them. And silence, I am told, is just what one would expect before an attack.",
      ],
      { when: BOTH_SOLVED },
    ),
    card(
      "still-writing",
      "By the next post",
      PYM,
      [
        [
          only(
            solved("washington"),
            "Our own envelope is empty at last. But Moscow's came on Monday as usual, for all that. It seems that its author has been stealing our pages all year and answering them, and now, getting no reply, has begun to shout.",
          ),
          only(
            solved("moscow"),
            "Moscow's envelope is empty at last. But ours came this week as usual. Somebody on the seventh floor held the lift for me this morning, and I do not know whether I was standing next to it.",
          ),
          only(
            any(not(chose("accuse-washington", "nobody")), not(chose("accuse-moscow", "nobody"))),
            "Both envelopes came this week as usual. We have hurt somebody who had done nothing, and the two who have done it all now know that they are safe. I typed the accusation, so that is my fault as well.",
          ),
          "Both envelopes came this week as usual. We have wronged nobody, and I am glad of it. But two people have heard that the inquiry is closed, and they are writing like children let out of school.",
        ],
      ],
      { when: not(BOTH_SOLVED), effects: [amend("false-reports")] },
    ),
  ],
  files: [
    card(
      "grushins-keys",
      "The Inspector's keys",
      GRUSHIN,
      [
        "I arrested {what:given-up} on Thursday, after a chase across some roofs. The prisoner said nothing, and has been given twenty years. I visit on Sundays. It is very peaceful.",
        "I find that I have eleven years' leave owing, and keys to a number of gates. I have told the men in {city:most-watched} that they are needed elsewhere, and I shall go on telling people so.",
      ],
      {
        rule: "The Inspector is no longer in force. {city:most-watched} loses up to two surveillance symbols, and he takes one more off the map in each of the last three months.",
        effects: [watch("most-watched", -2)],
      },
    ),
  ],
  month: {
    before: [
      postMortem("september", "Before we say it", INTERPRETER, [
        "I have been reading the casebook aloud to myself at night, in all eight voices. I can make any of them sound guilty. It is only a matter of where you breathe.",
        [
          only(
            missed("the-courier"),
            "That frightens me. We are going to say a name to somebody's face, and we let the courier sail off with half of what we needed to know.",
          ),
          "That frightens me. We caught the courier, but we have brought back nothing at all about Moscow, and that is where a wrong name will hurt most.",
        ],
        "I have asked Miss Pym for one more week, and I have asked some people in Baku who owe my mother a favour.",
      ]),
    ],
    briefing: briefing("september", "Last post", {
      usual:
        "Both sides have gone back to testing bombs, on the advice of people who are not there. At the end of this month I must have two names. Look at what the casebook lacks, and go after that first.",
      afterClean:
        "I believe that some of you already have a name in mind, and are being insufferable about it at lunch. Do not tell me. There are three more things to be had before the thirtieth, and I would rather be sure than early.",
      afterBlown:
        "In thirty days I have to accuse two people, and as things stand I might as well use a hatpin. There are three clues left in the world. I do not ask for all of them. Work out which would tell you something, and get that.",
      again: "One more week. After that I shall ask you, whether you know or not.",
    }),
    objectives: [
      objective({
        id: "the-courier",
        title: "The courier",
        goal: { targets: ["santiago"], itinerary: ["panama-city"], byEscalation: 2 },
        text: "He is taking Washington's newest pages round the embassies. He is in Santiago, and moves on at each escalation: to Panama City, and then home. Catch him with an active team.",
        complete: {
          text: "The case is chained to his wrist, so you read it with him attached. He looks out of the window and hums.",
          clue: "place-names",
        },
        failed: "The case is never opened. The courier is said to have had a very smooth trip.",
        lost: "The courier is home, and the case is in a vault. You will have to accuse without it.",
      }),
      objective({
        id: "listening-post",
        title: "The listening post",
        goal: { candidates: ["yakutsk", "petropavlovsk", "shanghai", "tokyo", "djakarta"] },
        text: "One station in the Pacific is sent Moscow's pages in the original, to check against the wireless.",
        complete: {
          text: "You introduce a form that must be filled in for each message, with the message attached. They send you the lot.",
          clue: "corrections",
        },
        failed: "The station gets a new aerial. A fright can now go round the world in an afternoon.",
        lost: "The station has gone on to a war footing, and burns everything at teatime.",
      }),
      objective({
        id: "the-sanatorium",
        title: "The sanatorium",
        goal: { targets: ["baku", "baku"], byEscalation: 3 },
        when: done("grushins-notebook"),
        text: "The Inspector's notebook says that Moscow's desks take their rest cures at Baku. It takes two teams, one to be ill and one to visit, before the season ends at the third escalation.",
        complete: REGISTER_READ,
        failed: REGISTER_SHUT,
        lost: "The sanatorium has closed for the season, and the matron has taken the register home to read.",
      }),
      objective({
        id: "which-sanatorium",
        title: "The sanatorium",
        goal: { targets: ["baku", "alma-ata"] },
        when: missed("grushins-notebook"),
        text: "Moscow's desks take their rest cures at Baku or at Alma-Ata. The Inspector's notebook would have said which. Try both at once.",
        complete: REGISTER_READ,
        failed: REGISTER_SHUT,
        lost: "The sanatorium has closed for the season, and the matron has taken the register home to read.",
      }),
    ],
    setUp: [thisTime("september", "The favour was a large one, and dates from 1919.")],
    bonus: card(
      "september-bonus",
      "A clear desk",
      PYM,
      ["It is remarkable how many watchers go home when one simply looks as though one knew."],
      {
        rule: "The two most crowded cities lose their agents.",
        effects: [clearAgents(2)],
      },
    ),
    debriefs: debriefs("september", {
      clean: "Three for the casebook. I have sharpened a pencil, and sent out for sandwiches.",
      mixed: "Two for the casebook. I hope that they were the right two.",
      blown: "I cannot go upstairs with this.",
      blownAgain: "Then we shall have to make do with what we have, and with thinking.",
    }),
  },
};
