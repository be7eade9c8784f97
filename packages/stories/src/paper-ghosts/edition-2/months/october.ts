import {
  amend,
  any,
  chose,
  lapse,
  monthBegins,
  monthEnds,
  not,
  openFile,
  remembers,
} from "../../../writing.ts";
import { dealtWith, sighting } from "../eleven.ts";
import { writingPin } from "../pin.ts";
import {
  BENEDITA,
  BRIK,
  briefing,
  cable,
  card,
  credit,
  debriefs,
  done,
  type GhostChapter,
  GRUSHIN,
  grant,
  inForce,
  missed,
  objective,
  only,
  PYM,
  postMortem,
  thisTime,
  watch,
  when,
} from "../writing.ts";
import { REGISTRAR_FOUND } from "./april.ts";
import { BRIK_FREE } from "./may.ts";

export const AUDIT = chose("last-report", "audit");
export const FAREWELL = chose("last-report", "farewell");

const REMEMBERED = {
  text: "By morning a retired teacher remembers {pin} clearly. A quiet girl, good at sums.",
  rule: "PIN gains 1 credit.",
  effects: [credit(1)],
};
const FORGOTTEN = "The registers disagree, and for the present {pin} is four years older than her mother.";

export const october: GhostChapter = {
  deck: [
    monthBegins(10),
    card(
      "day-passes",
      "Day passes",
      null,
      [
        "The wall is there to stay, and so it has acquired an office, and the office has acquired a form. {character:forger} has it by the weekend.",
      ],
      {
        rule: "The wall is no longer in force.",
        effects: [lapse("the-wall"), when(remembers("tunnel"), amend("tunnels"))],
      },
    ),
    ...writingPin,
    sighting(
      "needle",
      only(
        dealtWith("dart"),
        "Since you dealt with DART, the admirals have had nothing to sail towards. One of them has turned up an old page of NEEDLE's, about a fleet hidden at Murmansk.",
      ),
      "NEEDLE has found a secret fleet at Murmansk. Everybody who goes to look for it is counted as part of it.",
    ),
    monthEnds(10),
    card("five-yards", "From the café", GRUSHIN, [
      [
        only(
          done("eighty-yards"),
          "I saw it from the café. Two of you walked out with clipboards, one to each end, and asked the leading tanks whether they had permits to park. One went back five yards, to be on the safe side. Then the other did. I have paid for my coffee, which I had not been going to bother with.",
        ),
        only(
          chose("the-tanks", "go"),
          "I know that you tried to come. The tanks stood for sixteen hours. In the night one boy's foot slipped, and he went through the front of a chemist's, where a man was sleeping over the shop. They have gone back now, a little. They have left the engines running.",
        ),
        only(
          chose("the-tanks", "stay"),
          "The generals have settled it between them: the tanks will stay where they are, and be relieved on Thursdays. The café has closed. The boy who asked me the time has stopped asking. I do not say that you could have done anything. I only say that I kept you a chair.",
        ),
      ],
    ]),
    card(
      "miscellaneous",
      "Miscellaneous",
      GRUSHIN,
      [
        "I was waiting for a train, and it came to me that I had never in my life seen anybody take anything out of the pigeonhole marked Miscellaneous. I am sorry. It was a lovely idea. I have had them all nailed up, and I have kept one of your postcards.",
      ],
      {
        when: inForce("inspectors-file"),
        rule: "Dead-letter boxes are no longer in force.",
        effects: [lapse("dead-letters")],
      },
    ),
    card(
      "last-report",
      "How it ends",
      PYM,
      [
        "There are two ways to close a file. We can carry the evidence to both governments, and hope that they can bear to have been fools. Or PIN can see off whoever is left, and nobody need ever know. One is correct and the other is kind.",
        [
          "For evidence, we have exposed {ghosts:exposed}.",
          "We have exposed none of the eleven, so the evidence would be thin.",
        ],
        "Still at large: {ghosts:at-large}. And THIMBLE is yet to be heard from.",
      ],
      {
        options: [
          {
            id: "audit",
            label: "Publish the audit",
            detail:
              "In December you carry exhibits to both capitals, past the watchers. Exposed ghosts, confessions and tunnels will help.",
            effects: [openFile("sworn-statements")],
          },
          {
            id: "farewell",
            label: "Write them an ending",
            detail:
              "In December you visit up to four ghosts that are still at large, in PIN's order. Her credit must hold.",
            effects: [openFile("pins-wages")],
          },
        ],
      },
    ),
  ],
  files: [
    card(
      "sworn-statements",
      "Sworn statements",
      BRIK,
      [
        [
          only(
            BRIK_FREE,
            "Good. I was not brought up to write novels. I have begun the index, and I have told Miss Pym that she may do the binding.",
          ),
          "The laundry has brought me your decision. Good. I did not come here for a novel. When you get to the part about me, put only the dates.",
        ],
        "It will be four hundred pages, and they will hate every one. I have a cousin in Helsinki with a dry cellar.",
      ],
      {
        rule: "Helsinki is marked with a permanent safehouse, if you have one to spare. This budget gains 1 unit.",
        effects: [{ effect: "mark-safehouse", city: "helsinki" }, grant(1)],
      },
    ),
    card(
      "pins-wages",
      "PIN's wages",
      BENEDITA,
      [
        "Good. The truth is for people who can afford it. I always meant to give them endings, you know. I had them planned on the backs of seed packets. But there was always another winter to get the widows through.",
        "And since both governments are now paying {pin}, she may as well stand you something.",
      ],
      { rule: "Funding rises by 2.", effects: [{ effect: "funding", by: 2 }] },
    ),
  ],
  month: {
    before: [
      postMortem("october", "A second draft", BENEDITA, [
        [
          "You sent her to {where:just-doubted}. After what she had told them! I felt it in my teeth. A liar must have a better memory than an honest woman, that is the whole of the art.",
          "You are treating her like a parcel. She is a woman of a certain age, travelling alone, and she would have opinions about the sheets. No wonder that nothing goes right.",
        ],
        "Give me the pen. No, I cannot hold it. Then hold it for me, and write that she has been wrong about something small, and is sorry. They will love her for it. Nobody has ever apologized to them.",
      ]),
    ],
    briefing: briefing("october", "References", {
      usual:
        "A new source needs a past, and she needs it in places where no team of ours could stay for long. Fortunately she travels light.",
      afterClean:
        "You finished September like professionals, so you know what a sound inquiry would look for. Now go and put it there. She needs a school, a disappointment and some old friends, all before anybody checks.",
      afterBlown:
        "We have not been much good at finding things out. It may be that our talent is for making them up. Give the woman a childhood, and somebody to vouch for it, and tidy away what you can of our own.",
      again: [
        only(
          any(done("pins-schooling"), done("pins-childhood")),
          "She has a childhood, and I have seen worse. It is the present that is letting her down.",
        ),
        "Both capitals are taking up her references again. I should like there to be some more.",
      ],
    }),
    objectives: [
      objective({
        id: "pins-schooling",
        title: "PIN's childhood",
        goal: { targets: ["calcutta", "karachi"] },
        when: REGISTRAR_FOUND,
        text: "The blank certificates that you came away with in April have seen to her birth. She was schooled in Calcutta and jilted in Karachi: alter both registers on the same night.",
        complete: REMEMBERED,
        failed: FORGOTTEN,
        lost: "PIN will have to do without a childhood. Moscow takes this for tradecraft.",
      }),
      objective({
        id: "pins-childhood",
        title: "PIN's childhood",
        goal: { targets: ["colombo", "calcutta", "karachi"] },
        when: not(REGISTRAR_FOUND),
        text: "She was born in Colombo, schooled in Calcutta and jilted in Karachi. Having got no blank certificates in April, you must alter all three registers on the same night.",
        complete: REMEMBERED,
        failed: FORGOTTEN,
        lost: "PIN will have to do without a childhood. Moscow takes this for tradecraft.",
      }),
      objective({
        id: "three-widows",
        title: "Three old friends",
        goal: { targets: ["luanda", "lagos", "conakry"] },
        when: chose("the-widows", "pay"),
        text: "The widows know everybody, and three of their friends will swear to having known her for years. Call in Luanda, Lagos and Conakry on the same day, so that they swear the same thing.",
        complete:
          "By teatime each has a photograph of {pin} on the dresser, and a story about her that you did not supply.",
        failed:
          'Each has left a plate of something under a cloth, with a note: "For the people from the government." It goes cold.',
        lost: "They swear to her anyway, separately. One says that she is tall, one that she is a nun, and one that she is dead.",
      }),
      objective({
        id: "widows-petition",
        title: "The widows' petition",
        goal: { targets: ["lisbon", "lisbon", "tunis"] },
        when: chose("the-widows", "stop"),
        text: "Women in black are sitting in the Lisbon bank, asking loudly after their husbands' wages. It will take two teams to see them out, and a third to meet the boat in Tunis.",
        complete:
          "They go quietly, once {alias} has looked each of them in the face. It takes all afternoon, and you do not claim for it.",
        failed: {
          text: "They are still there when the newspapers come. One of them has brought the letter that Miss Pym sent, and holds it up.",
          rule: "Lisbon gains a surveillance symbol.",
          effects: [watch("lisbon", 1)],
        },
        lost: "The police carry them out, chairs and all. There is a photograph of it, which wins a prize.",
      }),
      objective({
        id: "loose-ends",
        title: "Loose ends",
        goal: { targets: ["most-watched", "most-watched"] },
        // The city that it names may be another by the second try.
        when: missed("loose-ends"),
        text: "Too many people in {city:most-watched} are on the lookout. Send two teams there to be somebody else's cousins.",
        complete: {
          text: "It is now generally agreed that you are a touring bridge club.",
          rule: "{city:most-watched} loses a surveillance symbol, if it has one.",
          effects: [watch("most-watched", -1)],
        },
        failed:
          "A waiter in {city:most-watched} can describe {alias} under two different names, and asks after the others.",
        lost: "There is always a waiter. This one has had your portraits done from memory, and hung over the bar.",
      }),
      objective({
        id: "eighty-yards",
        title: "Eighty yards",
        goal: { task: "meet", needed: 1, cities: ["east-berlin", "east-berlin"], withinTurns: 3 },
        later: true,
        text: "You have three turns, counting this one. End one of them with two characters in East Berlin, one for each end of the street.",
        complete: {
          text: "It is very quiet between the tanks, and smells of hot paint. PIN has told both sides to expect somebody from the Highways Department.",
          rule: "PIN gains 1 credit.",
          effects: [credit(1)],
        },
        failed: {
          text: "Dawn comes, and the street between the tanks is empty.",
          rule: "East Berlin gets an incident token from the supply.",
          effects: [{ effect: "add-incident", city: "east-berlin" }],
        },
      }),
    ],
    setUp: [
      thisTime(
        "october",
        "PIN regrets that she gave the wrong day for a flower show. Both capitals are deeply moved, and an admirer offers his services.",
      ),
    ],
    reversals: [
      cable(
        2,
        7,
        card(
          "the-tanks",
          "Cable: eighty yards",
          GRUSHIN,
          [
            "AM IN BERLIN AT A CAFE. TEN OF YOUR TANKS AT ONE END OF STREET TEN OF OURS AT OTHER. EACH HAS READ THAT THE OTHER MOVES AT DAWN. BOY IN NEAREST HAS ASKED ME THE TIME TWICE. I TOLD HIM EARLIER THAN IT IS.",
          ],
          {
            options: [
              {
                id: "go",
                label: "Go to Berlin",
                detail:
                  "You take on a fourth objective: two characters in East Berlin, within three turns. If you meet it, PIN gains 1 credit and the tanks go home.",
                effects: [{ effect: "change-objectives", add: ["eighty-yards"] }],
              },
              {
                id: "stay",
                label: "Leave it to the generals",
                detail:
                  "Your objectives stand. East Berlin gets an incident token, and the tanks will still be there in December.",
                effects: [{ effect: "add-incident", city: "east-berlin" }],
              },
            ],
          },
        ),
      ),
    ],
    bonus: card(
      "october-bonus",
      "Old school friends",
      PYM,
      ["Several people now believe that they grew up with PIN, and say that she was always truthful."],
      {
        rule: "PIN gains 1 credit.",
        effects: [credit(1)],
      },
    ),
    debriefs: debriefs("october", {
      clean: "PIN has been put on both payrolls. She has claimed for a taxi. I wept a little.",
      mixed: "She has one or two gaps in her past, like most of us.",
      blown: "I have known real people who were more convincing.",
      blownAgain: "She is on the books, at the rate for a probationer. It will have to do.",
    }),
  },
};
