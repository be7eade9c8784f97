import {
  all,
  amend,
  moment,
  monthEnds,
  not,
  openFile,
  paragraphs,
  remembers,
  SECOND_TRY,
} from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import {
  addEvent,
  afterEpidemic,
  byRegion,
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
  say,
  secondTry,
} from "../chapter.ts";
import { chartCard } from "../scars.ts";

const WENT = place("noted-first-call", { treated: true });

export const january: Chapter = {
  month: {
    before: [
      secondTry({
        id: "january-again",
        title: "Six o'clock",
        speaker: FINCH,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "I hear you called it a day. Very sensible. I once walked away from a cow at two in the morning, had an egg, went back, and she'd been waiting for me to leave.",
            ),
            say(
              OVERRUN,
              "It got away from you in {where:game-first-outbreak}, I gather, and after that it was all running. I used to chase the sickest animal too. The one to watch is the one standing next to it.",
            ),
            say(
              OVERRUN,
              "There was simply too much of it, I gather, all of one kind. I had a year like that with sheep.",
            ),
            "You ran out of month, that's all. I did notice everyone holding on to a little of each thing. In my experience one person has to carry the whole bucket.",
          ],
          "Anyway, I've been on the wireless and asked everybody to stay in for a day or two. I said I was a doctor. I didn't say of what.",
        ],
        rule: "The first infect step of this game is skipped.",
        effects: [{ effect: "skip-infection" }],
      }),
    ],
    briefing: {
      id: "january",
      title: "January: four fevers",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            paragraphs(
              "There are four of them, and they change as they travel, so a cure holds for about a month and then we make it again. Don't take that personally. It is the same with washing up.",
              "A city remembers an outbreak long after the beds are empty. So will you, if you are standing in it. I shall need everybody's home town. It's only for the file.",
            ),
          ),
          "Four fevers, same as before. They have had a little longer to get to know us, and we them. Wash to the elbow.",
        ],
      ],
      effects: [amend("homes")],
    },
    objectives: [cures(4)],
    bonus: {
      id: "january-bonus",
      title: "A tin of shortbread",
      speaker: PERPETUA,
      text: "A school has sent us a tin with forty-one in small coins under the biscuits. I have spent the coins on a taxi and I am keeping the tin.",
      rule: "The first player takes a Spare Hour card.",
      effects: [{ effect: "gift", event: "spare-hour" }],
    },
    debriefs: {
      won: {
        id: "january-won",
        title: "It can be done",
        speaker: PERPETUA,
        text: "Four cures, on a budget I have seen spent on a conference lunch. Our donors are so impressed that several have concluded we don't need them.",
        passages: ["The first was {who:first-cured}'s, in {where:first-cured}. I have kept the cork."],
      },
      lost: {
        id: "january-lost",
        title: "Boil the sheets",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "Twice, then. I've known good nurses lose their first two, and I've known bad ones never lose any, by not being there. February's coming whether we've earned it or not.",
            ),
            "That went badly, and you may be sorry about it until six. At six I need you back.",
          ],
          say(
            FIRST_TRY,
            "If you can't sleep, don't lie there going over {where:game-outbreak}. Come down and fold something.",
          ),
        ],
      },
    },
    after: [aftermathCard("january"), chartCard("january")],
  },
  deck: [
    {
      id: "the-notice",
      title: "Closed until further notice",
      speaker: PERPETUA,
      text: paragraphs(
        "Minutes of the first meeting. The world's health agencies went bankrupt between November and Christmas. Nobody stole the money. I have been through the books hoping that somebody had.",
        "Present: some ferry crews, some night nurses, a boy with a radio, and yourselves. It was moved that someone ought to do something. There being no one else in the room, the motion carried.",
        "I have bought a ledger. What we get right goes on the left. What we get wrong goes on the right, with the date, the town and the name. I am told this is not how accounts are done. I have seen how accounts are done.",
      ),
      effects: [amend("ledger")],
    },
    {
      id: "the-key",
      title: "The key",
      speaker: FINCH,
      text: paragraphs(
        "It's only a veterinary lab, I'm afraid, behind the bus depot in Atlanta. The centrifuge walks if you don't lean on it. Here is the key. The string is so that you can't lose it.",
        "I shall want it back on the last day of December. I find people take better care of a thing when it's borrowed.",
      ),
    },
    moment("first-epidemic", afterEpidemic(1)),
    {
      id: "anybody",
      title: "Anybody",
      speaker: PIM,
      text: "Hello? Sorry. It's Pim, I do the radio. I've got a woman in {place:most-cases} who has been calling the old emergency frequency for nine days, and I answered.",
      passages: [
        byRegion("most-cases", {
          ember:
            "She's using the set in her husband's taxi. She has eleven people lying in a launderette, because it's warm, and she goes out to the rank every hour to try again.",
          rime: "She's the caretaker of a school. She has nineteen people on gym mats, and she got the transmitter out of the physics cupboard and read the label.",
          ochre:
            "She's running it off a lorry battery. She has a courtyard full of her neighbours, and she's been rationing the calls so there's enough left for the lamp.",
          sloe: "She's on a fishing boat, tied up, because it has the only aerial. The sick ones are in the net loft and she shouts across to them between calls.",
        }),
        "Now she wants to know who's in charge. I said I'd ask. Is it us? I think it might be us.",
      ],
      effects: [{ effect: "note", kind: "first-call", place: "most-cases" }, openFile("the-rota")],
    },
    monthEnds(1),
    {
      id: "a-parcel",
      title: "A parcel from {where:first-call}",
      when: all(WENT, remembers("first-call")),
      text: "Eleven pairs of socks and a note: “I had stopped expecting a voice, and I certainly never expected feet. You came when nobody had to. There is a bed made up.”",
      rule: "The {where:first-call} card now bears the standing event Homecoming.",
      effects: [{ effect: "standing-event", place: "noted-first-call", event: "homecoming" }],
    },
    {
      id: "nobody-came",
      title: "A message from {where:first-call}",
      speaker: PIM,
      when: not(WENT),
      text: "It's the woman who called. We never treated anyone there, did we? She says not to worry, she could tell we were busy. She's got the neighbours taking turns on the corner with a whistle and a bucket of bleach. She says it helped just knowing there was somebody to be let down by.",
      rule: "The {where:first-call} card now bears the standing event Town Watch.",
      effects: [{ effect: "standing-event", place: "noted-first-call", event: "town-watch" }],
    },
    {
      id: "the-depot",
      title: "The people next door",
      speaker: PERPETUA,
      when: LOST,
      text: "The drivers at the bus depot have watched us lose January twice from their canteen. They have formed the view that we spend too long getting back to the lab, and a deputation has called to say that the last bus will now wait.",
      rule: "The Atlanta card now bears the standing event Milk Round, unless it has one already.",
      effects: [{ effect: "standing-event", place: "atlanta", event: "milk-round" }],
    },
  ],
  files: [
    {
      id: "the-rota",
      title: "The rota",
      text: "A sheet of squared paper. Every night nurse has written her name against two shifts, and several against three.",
      rule: "New funded event, Double Shift: the active player gets two more actions.",
      effects: [addEvent("double-shift")],
    },
  ],
};
