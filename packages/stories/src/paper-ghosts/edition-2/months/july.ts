import { amend, chose, monthBegins, monthEnds, openFile } from "../../../writing.ts";
import { dealtWith, ghosts, sighting } from "../eleven.ts";
import { hunch } from "../hunches.ts";
import { favour } from "../suspects.ts";
import {
  AUDITOR,
  BENEDITA,
  briefing,
  card,
  clearAgents,
  debriefs,
  done,
  type GhostChapter,
  GRUSHIN,
  grant,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  stock,
  thisTime,
} from "../writing.ts";
import { BRIK_FREE } from "./may.ts";

const REGISTER_READ = {
  text: "The registered-letter books are in a shed, being eaten by something. Last winter's are still legible.",
  clue: "posting-day",
};

export const july: GhostChapter = {
  deck: [
    monthBegins(7),
    card(
      "a-courtesy",
      "A courtesy",
      GRUSHIN,
      [
        [
          only(
            chose("an-exchange", "trade"),
            "Dear {alias}. The name that you sent me was shot on Tuesday, and behaved very well. Unfortunately my superiors enjoyed it, and would like the rest of the set.",
          ),
          only(
            BRIK_FREE,
            "Dear {alias}, or whoever you are this week. I am instructed to find the persons who mislaid Major Brik, and to be severe with them. I have been looking forward to it, as I admire your work.",
          ),
          "Dear {alias}, or whoever you are this week. Major Brik has told me nothing, in great detail, and so I am instructed to ask you.",
        ],
        "I do not fly, as it is bad for the ears. I shall come by train. I am poor at faces, and need to see one twice.",
        [
          "You seem to be fond of {haunt}. I shall begin there.",
          "You do not seem to get out much. I shall begin from home.",
        ],
      ],
      {
        rule: "Both services have also cancelled leave. From now on, while your funding is 8 or less, extra shifts add agents at setup.",
        effects: [amend("inspectors-file")],
      },
    ),
    card(
      "a-postscript",
      "A postscript",
      GRUSHIN,
      [
        "I have been reading the Major's personnel file, which you left for me in May. The photographs are not flattering, but they are clear. I feel that we have already met.",
      ],
      {
        when: missed("personnel-file"),
        rule: "The Inspector has met each of your unburned aliases once.",
        effects: [{ effect: "brief-inspector" }],
      },
    ),
    sighting(
      "selvedge",
      only(
        dealtWith("button"),
        "BUTTON's watchers have been thrown out of work. SELVEDGE obligingly reports something at Gander for them to go and stand round.",
      ),
      "SELVEDGE says that the enemy changes planes at Gander, and ought to be met.",
    ),
    monthEnds(7),
    hunch("posting-day"),
    card(
      "the-first-author",
      "The first author",
      BENEDITA,
      [
        [
          only(done("the-typewriter"), "So you are the auditors. I expected you in 1950. Mind the basil."),
          "You are the people who have been asking for me at all the wrong houses. It is upsetting the neighbours, so I have taken a bus and a boat and come to your basement. Somebody give me a chair.",
        ],
        "In the war I was the typist for those eleven, the real ones. When nobody would pay the widows, I put their husbands back on the books. I was careful. I never wrote a thing that could make anyone do anything. Then my hands went.",
        [
          "I hear that you let {ghosts:retired} go home decently. For that I will talk to you.",
          "I hear that you are writing {ghosts:run} yourselves. I have seen it. It needs more weather.",
          "I do not know who has my boys now, senhores. I should like them stopped.",
        ],
      ],
      {
        rule: "The budget can now buy a suitcase office and an alarm clock.",
        effects: [stock("suitcase-office", "alarm-clock")],
      },
    ),
    card(
      "the-widows",
      "The pensions",
      PYM,
      [
        [
          only(
            ghosts("exposed", 3),
            "We have cut off several of those women already, one at a time, and called it exposing a ghost. There is a form for stopping the rest, and it would be consistent. There is also a way of losing the form, and paying them out of our own funds. I should need to be asked.",
          ),
          only(
            ghosts("retired"),
            "You have been given a key by one of these women, and eaten her food. I mention it because I am about to put in front of you the form that stops her money. It could be lost, if we paid them ourselves. I have never lost a form.",
          ),
          "It is fraud, of course, and there is a form for stopping it. There is also a way of losing the form, though the money would then have to come out of ours. I have never lost a form. I should need to be asked.",
        ],
      ],
      {
        options: [
          {
            id: "pay",
            label: "Lose the form",
            detail:
              "Funding falls by 2. In every later game, the widows clear the two most crowded cities at setup. It does not help those whose ghosts you have exposed.",
            effects: [{ effect: "funding", by: -2 }, openFile("eleven-addresses")],
          },
          {
            id: "stop",
            label: "Stop the payments",
            detail:
              "This budget gains 4 units. One of October's objectives will be to face the widows, and Dona Benedita will not forget it.",
            effects: [openFile("recovered-funds")],
          },
        ],
        effects: [openFile("favour-dudko"), { effect: "open-crate", crate: "third-passports" }],
      },
    ),
  ],
  files: [
    card(
      "eleven-addresses",
      "Eleven addresses",
      PYM,
      [
        "The form has gone behind the radiator. I heard it slide all the way down. I feel quite light-headed, and have had a biscuit.",
        "The ladies have written, in seven languages, to ask whether there is anything that they can do. I said that I hardly thought so. They say that no agent can keep watch for long with an old woman asking him whose boy he is.",
        "It is too late for whoever was living on {ghosts:exposed}. One cannot lose a form for somebody who is off the books.",
      ],
      {
        rule: "In every later game, the two most crowded cities lose their agents at setup.",
      },
    ),
    card(
      "recovered-funds",
      "Recovered funds",
      PYM,
      [
        "The payments have been stopped, quite properly, and a share comes back to the office that found them. We shall need it, and it is not as though the money had been theirs.",
        "I wrote to explain this to Dona Benedita. She has returned my letter unopened, with the address corrected.",
      ],
      { rule: "This budget gains 4 units.", effects: [grant(4)] },
    ),
    favour("dudko", "Socialist competition", [
      [
        only(
          done("false-trail"),
          "To my opposite numbers! I learn that in May you had one of our men follow an empty coat for nine days! I entered it as nine threats, and we won a banner! Let us not duplicate effort! I will send you the places where we have already looked, if you will send the coat out again.",
        ),
        "Esteemed enemies! It has come to my notice that you also have targets, and do not always meet them! I feel for you! I enclose a list of places where there is nothing, to save you the fare. If you should come across any small threats that you are not using, I am nine short for the quarter.",
      ],
    ]),
  ],
  month: {
    before: [
      postMortem("july", "Being followed", AUDITOR, [
        [
          "The Inspector walked in on {what:just-met} in {where:just-met}. I have seen his hotel bill, and he had booked the room two days before we decided to go there.",
          "We have spent the month looking over our shoulders, and I can show you what it cost. It is very difficult to read a ledger in that position.",
        ],
        "I do not mind his being clever. What I mind is that he does it on four roubles a day. I have gone back over his expenses, to see how, and he has a man in Recife who has not been paid since March. I have paid him.",
      ]),
    ],
    briefing: briefing("july", "The violet ribbon", {
      usual:
        "Somebody kept eleven widows in coal for twelve years, with a typewriter, and was never a day late. I should like to arrest her. Failing that I should like to offer her a job.",
      afterClean:
        "You have given the world a quiet fortnight, and I mean to spend it on something that I want. I want to meet whoever typed those first eleven years. See to the post office too, and try to enjoy the Inspector.",
      afterBlown:
        "The summit was a calamity, and now we have a policeman. I find that I do not care. Somewhere in South America is the only person in this business who ever did it properly, and I should like to be told by her where we are going wrong.",
      again: [
        only(
          done("the-typewriter"),
          "We know where she lives, and she has agreed to see me on the thirty-first. I should not like to go with the rest of July undone. She would ask.",
        ),
        "She has waited twelve years to be caught. It is discourteous to keep her.",
      ],
    }),
    objectives: [
      objective({
        id: "the-typewriter",
        title: "The typewriter",
        goal: { candidates: ["recife", "sao-paulo", "montevideo", "paramaribo"] },
        text: "The machine with the dropped e is somewhere on the Atlantic coast of South America.",
        complete: {
          text: "It is on a kitchen table, under a pot of basil that has rooted through the keys. Its owner has kept up with the office through her godson, who is a night watchman there.",
          clue: "about-tolliver",
        },
        failed:
          "The house is not found. In every street a curtain moves, and nobody has heard of a typewriter.",
        lost: "You give up. As the ship sails, an old woman on the quay is looking at you with her arms folded.",
      }),
      objective({
        id: "post-office",
        title: "The post office's books",
        goal: { targets: ["tokyo", "manila"] },
        when: done("mailbag"),
        text: "Washington's pages go by registered post. Your friends at Gander say that the old registers are stored in Manila, and their index in Tokyo.",
        complete: REGISTER_READ,
        failed: "The registers stay in their shed. The ants have reached November.",
        lost: "The ants have finished the registers, and have started on the shed.",
      }),
      objective({
        id: "lost-post-office",
        title: "The post office's books",
        goal: { candidates: ["tokyo", "manila", "hollandia", "sydney", "petropavlovsk"] },
        when: missed("mailbag"),
        text: "Washington's pages go by registered post, and the old registers are stored somewhere in the Pacific. The men at Gander could have told you where.",
        complete: REGISTER_READ,
        failed:
          "The post office says that the registers are certainly somewhere, and that it will look into it.",
        lost: "The post office has looked into it, and has closed the correspondence.",
      }),
      objective({
        id: "grushins-notebook",
        title: "The Inspector's notebook",
        goal: { task: "lure", needed: 1, cities: ["riyadh", "calcutta", "addis-ababa"], byEscalation: 3 },
        text: "In hot weather he takes off his coat. Get him to walk into Riyadh, Calcutta or Addis Ababa, before the third escalation. Somebody will have to be the bait.",
        complete: {
          text: 'He knows your hat sizes. He has also been looking into his own side, and has written "But where are the taxis?" Under that there is a note about stationery.',
          clue: "stationery",
        },
        failed: "He keeps his coat on. A postcard comes, to say that he is sorry to have missed you.",
        lost: "The weather breaks, and he puts on a muffler.",
      }),
    ],
    setUp: [
      thisTime("july", "The Inspector's man in Recife has never been paid on time before, and is overcome."),
    ],
    bonus: card(
      "july-bonus",
      "The wrong platform",
      PYM,
      ["The hotel staff did not care for the Inspector's tipping, and have misdirected his men."],
      {
        rule: "The two most crowded cities lose their agents.",
        effects: [clearAgents(2)],
      },
    ),
    debriefs: debriefs("july", {
      clean: "We have found the first author, and I have seen her filing. I have nothing to teach her.",
      mixed: "We are nearly at the bottom of it. I do not much like what I can see from here.",
      blown: "The Inspector has sent me a list of your movements. It is more accurate than your own.",
      blownAgain: "The Inspector has sent a second list, with suggestions.",
    }),
  },
};
