import type { Capital, Suspect } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { Lead, Mystery } from "@feverline/rules/paper-ghosts/inquiry/mystery";

export const SUSPECTS = {
  tolliver: {
    id: "tolliver",
    capital: "washington",
    name: "Mr Tolliver",
    post: "Deputy for Estimates",
    motive: "He has had three promotions on the strength of the Sewing Box.",
    specimen: "TO ALL FLOORS. A crisis is iminent, and I should like to see more people walking quickly.",
  },
  ledyard: {
    id: "ledyard",
    capital: "washington",
    name: "Mrs Ledyard",
    post: "Editor of the Morning Summary",
    motive: "The President skips her page unless THIMBLE is on it.",
    specimen: "Nothing is imminent before breakfast. Cut this by half, and take out the adverbs.",
  },
  oakes: {
    id: "oakes",
    capital: "washington",
    name: "Commander Oakes",
    post: "Naval Warnings",
    motive: "He once had a warning in his hand, and waited to be sure.",
    specimen: "Attack always iminent. Only question is whose watch. Not mine.",
  },
  sayre: {
    id: "sayre",
    capital: "washington",
    name: "Dr Sayre",
    post: "Office of Probabilities",
    motive: "His theory needs a report every week, and his book is nearly finished.",
    specimen: "By imminent I mean anything likelier than rain. It would be gratifying to get there.",
  },
  zhilin: {
    id: "zhilin",
    capital: "moscow",
    name: "Colonel Zhilin",
    post: "Head of Section",
    motive: "If the Sewing Box stops, so does his section, just short of his pension.",
    specimen: "I have 14 months to serve and 2 dry handkerchiefs. Please discover nothing.",
  },
  lanskaya: {
    id: "lanskaya",
    capital: "moscow",
    name: "Vera Lanskaya",
    post: "Translator, a civilian",
    motive: "She has written six novels, and nobody has been allowed to read one.",
    specimen: "I have translated four hundred reports, and three hundred and ninety were the better for it.",
  },
  dudko: {
    id: "dudko",
    capital: "moscow",
    name: "Captain Dudko",
    post: "Plan Fulfilment",
    motive: "He has a quota of threats to detect, and it goes up every quarter.",
    specimen: "Threats detected: 104 per cent of plan! Next quarter 110, with 3 fewer staff!",
  },
  gusev: {
    id: "gusev",
    capital: "moscow",
    name: "Old Gusev",
    post: "Keeper of Ciphers, a civilian",
    motive: "He has seen what happens to people who bring no news.",
    specimen: "I have served under seven directors. Afterwards I was asked to identify five.",
  },
} as const satisfies Record<string, Suspect>;

export type SuspectId = keyof typeof SUSPECTS;

/** Each page tells two of a capital's suspects from the other two. */
function page(id: string, capital: Capital, findings: Record<string, [SuspectId, SuspectId, string]>): Lead {
  const listed = Object.entries(findings).map(([finding, [one, other, text]]) => ({
    id: finding,
    authors: [one, other],
    text,
  }));
  return { id, capital, kind: "page", findings: listed };
}

function desk(id: string, capital: Capital, text: string): Lead {
  return { id, capital, kind: "desk", text };
}

function aside(suspect: SuspectId, text: string): Lead {
  return { id: `about-${suspect}`, capital: SUSPECTS[suspect].capital, kind: "aside", text };
}

/**
 * Four suspects can be halved in three ways, and any two of those name one. In each capital one page can be
 * read against the specimens, and four more only once a clue about the desks has been found.
 */
const WASHINGTON: Lead[] = [
  page("spelling", "washington", {
    one: [
      "tolliver",
      "oakes",
      'The Washington pages warn nine times that something is "iminent". The word is typed the same way all nine times.',
    ],
    two: [
      "ledyard",
      "sayre",
      'The Washington pages warn nine times that something is "imminent". The word is typed the same way all nine times.',
    ],
  }),
  page("smell", "washington", {
    pipe: [
      "tolliver",
      "oakes",
      "Fresh from the envelope, the Washington pages smell of pipe tobacco. One has a small round burn.",
    ],
    mint: [
      "ledyard",
      "sayre",
      "Fresh from the envelope, the Washington pages smell of peppermint. Two are slightly stuck together.",
    ],
  }),
  desk(
    "wastebaskets",
    "washington",
    "Mr Tolliver and Commander Oakes leave pipe ash wherever they work, and neither will touch a sweet. Mrs Ledyard and Dr Sayre cannot bear smoke, and leave peppermint wrappers.",
  ),
  desk(
    "one-wastebasket",
    "washington",
    "Dr Sayre cannot bear smoke, and gets through a bag of peppermints a day. He has them sent up.",
  ),
  page("posting-day", "washington", {
    friday: [
      "tolliver",
      "ledyard",
      "The author of the Washington pages trusts nobody else to post them. Each was handed over a counter in town, at noon on a Friday.",
    ],
    tuesday: [
      "oakes",
      "sayre",
      "The author of the Washington pages trusts nobody else to post them. Each was handed over a counter in town, at noon on a Tuesday.",
    ],
  }),
  desk(
    "diaries",
    "washington",
    "Mr Tolliver and Mrs Ledyard are locked in committee all day every Tuesday. Commander Oakes and Dr Sayre spend every Friday at the War College, four hundred miles away.",
  ),
  desk(
    "one-diary",
    "washington",
    "Mrs Ledyard is locked in committee all day every Tuesday. There was no room on the card for the others.",
  ),
  page("touch", "washington", {
    pecked: [
      "tolliver",
      "sayre",
      "Under a glass, every letter of the Washington pages has been stabbed separately, some nearly through the paper. It is two fingers' work.",
    ],
    trained: [
      "ledyard",
      "oakes",
      "Under a glass, every letter of the Washington pages has the same weight, even those under the little fingers. It is a trained typist's work.",
    ],
  }),
  desk(
    "first-jobs",
    "washington",
    "Mrs Ledyard began as a stenographer and Commander Oakes as a teleprinter operator, and neither could type badly if they tried. Mr Tolliver and Dr Sayre never learned, and hunt for every key.",
  ),
  page("place-names", "washington", {
    old: [
      "tolliver",
      "sayre",
      "The Washington pages take their geography from an atlas. They speak of Siam, Persia and the Gold Coast.",
    ],
    new: [
      "ledyard",
      "oakes",
      "The Washington pages take their geography from an atlas. They speak of Thailand, Iran and Ghana.",
    ],
  }),
  desk(
    "atlases",
    "washington",
    "The seventh floor has two atlases, each chained to a table. Mr Tolliver and Dr Sayre are cleared only for the room with the edition of 1926. Mrs Ledyard and Commander Oakes use only last year's.",
  ),
  aside(
    "tolliver",
    "Mr Tolliver has taken to staying late with his door locked. He says that he is thinking.",
  ),
  aside(
    "ledyard",
    "Mrs Ledyard keeps a scrapbook of every sentence of hers that the President has repeated in public.",
  ),
  aside(
    "oakes",
    "Commander Oakes has not slept at home since the autumn. He has a cot beside the telephone.",
  ),
  aside(
    "sayre",
    "Dr Sayre has predicted eleven of the last twelve reports, and was seen to be annoyed about the twelfth.",
  ),
];

const MOSCOW: Lead[] = [
  page("numbers", "moscow", {
    figures: [
      "zhilin",
      "dudko",
      'The Moscow pages count everything, and always in the same fashion: "12 submarines, 3 bishops and 40 crates marked Jam."',
    ],
    words: [
      "lanskaya",
      "gusev",
      'The Moscow pages count everything, and always in the same fashion: "twelve submarines, three bishops and forty crates marked Jam."',
    ],
  }),
  page("corners", "moscow", {
    clip: [
      "zhilin",
      "dudko",
      "Each of the Moscow pages has a loop of rust in its corner, where its author used a paper clip.",
    ],
    pin: [
      "lanskaya",
      "gusev",
      "Each of the Moscow pages has two tiny holes in its corner, where its author used a pin.",
    ],
  }),
  desk(
    "stationery",
    "moscow",
    "In Moscow paper clips are issued to officers only, and counted. Civilians get pins, which no officer would be seen with.",
  ),
  page("typeface", "moscow", {
    k: ["zhilin", "lanskaya", "On every one of the Moscow pages, the capital K has a broken leg."],
    o: ["dudko", "gusev", "On every one of the Moscow pages, the letter o is clogged into a solid dot."],
  }),
  desk(
    "typing-rooms",
    "moscow",
    "Moscow locks up its typewriters. Colonel Zhilin and Vera Lanskaya have keys only to Room 9, whose machine has a lame K. Captain Dudko and Old Gusev have keys only to Room 14, whose machine has never been cleaned.",
  ),
  page("corrections", "moscow", {
    left: [
      "lanskaya",
      "dudko",
      "The Moscow pages are corrected in ink. Every correction is smeared, by a hand that was following the pen across the page.",
    ],
    right: [
      "zhilin",
      "gusev",
      "The Moscow pages are corrected in ink. Not one correction is smeared: the hand was always ahead of the pen, on the right.",
    ],
  }),
  desk(
    "photograph",
    "moscow",
    "A photograph shows the Moscow desks signing a pledge. Vera Lanskaya and Captain Dudko hold the pen in the left hand. Colonel Zhilin and Old Gusev hold it in the right.",
  ),
  desk(
    "one-photograph",
    "moscow",
    "Captain Dudko writes with his left hand, and has inky cuffs. That much can be seen in one corner of a photograph.",
  ),
  page("gap", "moscow", {
    december: [
      "zhilin",
      "lanskaya",
      "A Moscow page has been typed every week, except for three weeks last December.",
    ],
    february: [
      "dudko",
      "gusev",
      "A Moscow page has been typed every week, except for three weeks in February.",
    ],
  }),
  desk(
    "sanatorium",
    "moscow",
    "The service's sanatorium allows no typewriters. It had Colonel Zhilin and Vera Lanskaya for three weeks last December, and Captain Dudko and Old Gusev for three weeks in February.",
  ),
  aside(
    "zhilin",
    "Colonel Zhilin has bought a very small house in the country, and has been heard apologizing to it.",
  ),
  aside(
    "lanskaya",
    "Vera Lanskaya has been seen to smile at a report before she had taken it out of the envelope.",
  ),
  aside("dudko", "Captain Dudko has already drafted next year's speech on exceeding next year's plan."),
  aside("gusev", "Old Gusev keeps a packed suitcase under his desk. Last autumn he put in fresh socks."),
];

export const mystery: Mystery = { suspects: Object.values(SUSPECTS), leads: [...WASHINGTON, ...MOSCOW] };
