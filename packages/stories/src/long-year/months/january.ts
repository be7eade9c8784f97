import {
  afterEpidemic,
  type Chapter,
  CONSOLATA,
  FINCH,
  FOUR_CURES,
  moment,
  monthEnds,
  openFile,
  PERPETUA,
  PIM,
  paragraphs,
} from "../chapter.ts";

export const january: Chapter = {
  month: {
    briefing: {
      id: "january",
      title: "January: four fevers",
      speaker: CONSOLATA,
      text: paragraphs(
        "There are four of them, and they change as they travel, so a cure holds for about a month and then we make it again. Don't take that personally. It is the same with washing up.",
        "One thing before you go. A city remembers an outbreak long after the beds are empty. So will you, if you are standing in it.",
      ),
    },
    objectives: [FOUR_CURES],
    bonus: {
      id: "january-bonus",
      title: "A tin of shortbread",
      speaker: PERPETUA,
      text: paragraphs(
        "A school has sent us a tin with forty-one in small coins under the biscuits. I have spent the coins on a taxi and I am keeping the tin.",
        "The first player takes a Spare Hour card.",
      ),
      effects: [{ effect: "gift", event: "spare-hour" }],
    },
    debriefs: {
      won: {
        id: "january-won",
        title: "It can be done",
        speaker: PERPETUA,
        text: "Four cures, on a budget I have seen spent on a conference lunch. Our donors are so impressed that several have concluded we don't need them.",
      },
      lost: {
        id: "january-lost",
        title: "Boil the sheets",
        speaker: CONSOLATA,
        text: "That went badly, and you may be sorry about it until six. At six I need you back. People have heard how it went, and they are leaving envelopes at the door.",
      },
    },
  },
  deck: [
    {
      id: "the-notice",
      title: "Closed until further notice",
      speaker: PERPETUA,
      text: paragraphs(
        "Minutes of the first meeting. The world's health agencies went bankrupt between November and Christmas. Nobody stole the money. I have been through the books hoping that somebody had.",
        "Present: some ferry crews, some night nurses, a boy with a radio, and yourselves. It was moved that someone ought to do something. There being no one else in the room, the motion carried.",
      ),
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
      text: paragraphs(
        "Hello? Sorry. It's Pim, I do the radio. I've got a woman in {place:most-cases} who has been calling the old emergency frequency for nine days, and I answered, and now she wants to know who's in charge.",
        "I said I'd ask. Is it us? I think it might be us.",
      ),
      effects: [openFile("the-rota")],
    },
    monthEnds(1),
    {
      id: "the-ledger",
      title: "The ledger",
      speaker: PERPETUA,
      text: "I have bought a ledger. What we are given goes on the left. What we get wrong goes on the right, with the date and the name of the town. I am told this is not how accounts are done. I have seen how accounts are done.",
      effects: [openFile("a-parcel")],
    },
  ],
  files: [
    {
      id: "the-rota",
      title: "The rota",
      text: paragraphs(
        "A sheet of squared paper. Every night nurse in the cooperative has written her name against two shifts, and several against three.",
        "New funded event, Double Shift: the active player gets two more actions in this action phase.",
      ),
      effects: [{ effect: "add-event", event: "double-shift" }],
    },
    {
      id: "a-parcel",
      title: "A parcel from {place:most-grateful}",
      text: paragraphs(
        "Eleven pairs of socks and a note: “You came when nobody had to. There is a bed made up.”",
        "The {place:most-grateful} card now bears the standing event Homecoming.",
      ),
      effects: [{ effect: "standing-event", place: "most-grateful", event: "homecoming" }],
    },
  ],
};
