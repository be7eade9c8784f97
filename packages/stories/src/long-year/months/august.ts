import {
  afterEpidemic,
  amend,
  type Chapter,
  CONSOLATA,
  chose,
  FINCH,
  FOUR_CURES,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PERPETUA,
  PIM,
  paragraphs,
  SKIPPER,
} from "../chapter.ts";

export const august: Chapter = {
  month: {
    briefing: {
      id: "august",
      title: "August: lanterns",
      speaker: CONSOLATA,
      text: "They have had no funerals since the winter. However they do it, they are going to do it close together and crying, which is the worst way I know to stay well and the only way I know to get better. Go and be among them. Take the thermometers, and take your hats off.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "crowd",
        title: "Walk with them",
        text: "Screen the crowd seven times.",
        when: chose("the-lantern-walk", "walk"),
        goal: { kind: "deeds", deed: "screen-crowd", count: 7 },
      },
      {
        id: "vigils",
        title: "Sit with them",
        text: "Join all five vigils.",
        when: chose("the-lantern-walk", "stay"),
        goal: { kind: "deeds", deed: "join-vigil", count: 5 },
      },
    ],
    bonus: {
      id: "august-bonus",
      title: "Stewards",
      speaker: PIM,
      text: paragraphs(
        "The lantern stewards don't want to give their armbands back. They've gone off to {place:most-cases} and they're standing round it being helpful at people.",
        "{place:most-cases} starts this game with a cordon.",
      ),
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
        title: "More names",
        speaker: PERPETUA,
        text: "Some who carried a lantern on the first of the month had one carried for them on the thirtieth. We were asked, and we gave our advice. It is on the right, with the date.",
      },
    },
  },
  deck: [
    monthBegins(8),
    {
      id: "they-set-out",
      title: "They set out",
      speaker: PIM,
      when: chose("the-lantern-walk", "walk"),
      text: "They've left Tbilisi. Well, the front has. The back doesn't expect to leave until Thursday. I can hear them on the mast microphone and nobody's singing or anything, it's just feet.",
      effects: [amend("festival")],
    },
    {
      id: "they-stay-in",
      title: "They stay in",
      speaker: PIM,
      when: chose("the-lantern-walk", "stay"),
      text: "They did what we asked. The roads are empty. Only it turns out “home” means whoever has the biggest front room, and they've shut the windows so we won't see the lanterns and be disappointed.",
      effects: [amend("vigils")],
    },
    moment("august-epidemic", afterEpidemic(2)),
    {
      id: "the-names",
      title: "The names",
      speaker: PIM,
      text: "We're reading the names on air, all of them. I worked out it would take nine days and Mrs Oyelaran said then it will take nine days. The funny thing is the wards have gone quiet. Everybody's indoors, waiting for theirs.",
      effects: [openFile("nine-days")],
    },
    monthEnds(8),
    {
      id: "wax",
      title: "Wax",
      speaker: FINCH,
      text: "I didn't get out to see it, my legs being what they are, but a young person from {place:most-grateful} came and described it to me for a whole afternoon. She wouldn't take her fare. She asked what else needed doing. I've been getting a good deal of that.",
      effects: [openFile("the-street-committee")],
    },
  ],
  files: [
    {
      id: "nine-days",
      title: "Nine days of names",
      text: paragraphs(
        "Pim's script, in fourteen box files, with the pronunciations pencilled in.",
        "New funded event, Lull: each of the next three infect steps reveals one card fewer.",
      ),
      effects: [{ effect: "add-event", event: "lull" }],
    },
    {
      id: "the-street-committee",
      title: "Minutes from {place:most-grateful}",
      text: paragraphs(
        "“Resolved: that we have been looked after long enough, and own mops.”",
        "The {place:most-grateful} card now bears the standing event Spring Clean.",
      ),
      effects: [{ effect: "standing-event", place: "most-grateful", event: "spring-clean" }],
    },
  ],
};
