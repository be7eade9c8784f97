import type { StoryCard } from "@feverline/rules/campaign/story";
import { not } from "../../writing.ts";
import { AUDITOR, card, DISPATCHER, FORGER, INTERPRETER, only } from "./writing.ts";

interface Hunch {
  title: string;
  speaker: string;
  /** A clue that may have come first. With it in hand, the group can do its own thinking. */
  unless?: string;
  /** By the page's finding. Each says what would make sense of it, and never who. */
  says: Record<string, string>;
}

const HUNCHES = {
  typeface: {
    title: "A face",
    speaker: FORGER,
    says: {
      k: "That K's been dropped. Somebody's had the whole machine off the table, years ago, and never owned up, and it's been limping ever since. You can disguise your writing, but you can't disguise your typewriter. Find me the room that it lives in, and who has a key, and I'll show you two people who can stop worrying.",
      o: "Filthy. You could clear that o in ten seconds with a pin and a drop of gin, and in all these months nobody has. It tells you that it's a shared machine: a person would clean their own. So somewhere in Moscow there's a list of who shares it. There's always a list, over there. It's what I like about them.",
    },
  },
  smell: {
    title: "A nose",
    speaker: INTERPRETER,
    says: {
      pipe: "I cannot get that tobacco out of my hair. It is the sweetish kind, like a burning cake. I went and stood in the seventh-floor corridor with my eyes shut, but the air is all pumped round together up there, and everybody smells of everybody. We need someone who goes into the rooms one at a time. Someone who empties things.",
      mint: "My grandmother ate peppermints when she was telling lies, so I was inclined to arrest the first person I saw chewing. But they keep their doors shut up there, and it seems that one cannot ask a senior official to breathe on one. It is the chambermaids who know these things. Perhaps when they all go abroad.",
    },
  },
  spelling: {
    title: "A word",
    speaker: AUDITOR,
    says: {
      one: "I have been looking at that word until it has stopped being a word. Nine times is not a slip of the finger. Nine times is a conviction: it is somebody who was absent the day that it was taught, and has since become too important to be told. And I am nearly sure that I have seen it before, in something that we brought downstairs ourselves.",
      two: "I was disappointed at first. One hopes for a mistake, and there is not one in the whole batch. But then I thought: a correct entry is also an entry. It is only dull if everybody upstairs would have got it right. So I have got out those four scraps from February, and I am going through them with a ruler.",
    },
  },
  corners: {
    title: "A corner",
    speaker: DISPATCHER,
    says: {
      clip: "Everybody's reading what it says, and I'm looking at the rust. That's a paper clip. You'll say, so what, but I've shipped stationery east, and you'd get a grand piano through easier. They don't leave those lying about. Whoever's got one signed for it, and had to be somebody to be allowed.",
      pin: "Pricked my thumb on that Moscow batch, and it set me thinking. Who pins paper, in this day and age? Somebody who can't get anything better, that's who. I'd give a good deal to know how their stores decide who gets what. It's never by who needs it.",
    },
  },
  touch: {
    title: "A touch",
    speaker: FORGER,
    says: {
      pecked:
        "Run your finger down the back of that page. Feel it? Like a nutmeg grater. That's hours of work, that is, tongue between the teeth, looking for the w. I could almost be sorry. They've all got secretaries now, so you'd never catch them at it. You'd have to go back to before they were anybody, and see who was taught.",
      trained:
        "Now that's lovely work. Eighty words a minute, and never looked down. You don't pick that up, you have it beaten into you, young, by somebody with a ruler. And it's the last thing that any of them would admit to, up there: they'd be asked to take the minutes. I want to see what they put on their first applications.",
    },
  },
  numbers: {
    title: "A way of counting",
    speaker: INTERPRETER,
    says: {
      figures:
        "I was reading the Moscow pages aloud, and I kept tripping. It is the numbers. They stick up out of the sentence like nails: nobody who heard what they wrote could put a bishop in figures. This is a person who fills in forms. People do not change such a habit when they go in disguise, because they do not know that they have it.",
      words:
        "There is not a single figure in those pages. It is all spelled out, even the jam, as though for reading aloud, or by somebody who was taught long ago that a numeral can be altered. One does not put on a habit like that for the occasion. Whoever it is will count in just the same way in a note to the milkman.",
    },
  },
  gap: {
    title: "A gap",
    speaker: AUDITOR,
    says: {
      december:
        "Three weeks missing, just before the New Year. I have never known anybody who was cooking the books to take a holiday willingly: it is how we catch most of them. So this one was sent, and lay somewhere under a rug, thinking about the empty envelope. There will be a register. People who make you rest always keep a register.",
      february:
        "Nothing at all for most of February, and then a perfect flood. That is not conscience, conscience does not keep to three weeks exactly. That is leave. If we can find out who was away from Moscow while we were being introduced to the seventh floor, and was somewhere that one cannot type, I shall be able to rule a line.",
    },
  },
  "posting-day": {
    title: "A timetable",
    unless: "diaries",
    speaker: DISPATCHER,
    says: {
      friday:
        "Friday, twelve o'clock, regular as the fish. Now, I don't know about motives, but I do know that nobody can be in two places, I've been asked to arrange it often enough. So never mind who was at that counter. Ask who couldn't have been.",
      tuesday:
        "I've been and timed it. It's twenty minutes there, ten in the queue and twenty back, and there's people in this building who haven't had fifty minutes on a Tuesday since the war. It's all a question of diaries.",
    },
  },
  "place-names": {
    title: "A geography lesson",
    unless: "atlases",
    speaker: INTERPRETER,
    says: {
      old: "Siam! Persia! It is like being threatened by one's great-aunt. Nobody has called them that since I was in plaits. This person has been trying to blow up a world that was taken down and put away years ago, and does not know, because they have looked it all up so carefully in the wrong book.",
      new: "Ghana has only been Ghana for four years. Half the State Department has not heard yet. So our author has been checking the names somewhere, and in something very recent, with the shine still on it. There cannot be many such books in a building where the globe still shows the Ottoman Empire.",
    },
  },
  corrections: {
    title: "A hand",
    unless: "photograph",
    speaker: FORGER,
    says: {
      left: "I had a partner once who smudged like that. Beautiful engraver, but he had to push the pen instead of pulling it, and his own fist came along behind and wiped out half of what he did. They tied it behind his back at school, and it made no difference. It's what they got him on, in the end.",
      right:
        "Wet ink, cheap paper, forty corrections and not a smear. That's most people, you'll say, that's just the ordinary way round. So it is. But it isn't everybody, and I've seen a man get off a hanging by being handed a pen. It only needs somebody in that office to be the other way about.",
    },
  },
} satisfies Record<string, Hunch>;

/** At the end of its month, one of the group thinks aloud about a page, if they found it. */
export function hunch(clue: keyof typeof HUNCHES): StoryCard {
  const { title, speaker, unless, says }: Hunch = HUNCHES[clue];
  const lines = Object.entries(says).map(([finding, text]) =>
    only({ condition: "found", clue, finding }, text),
  );
  return card(
    `hunch-${clue}`,
    title,
    speaker,
    [lines],
    unless ? { when: not({ condition: "found", clue: unless }) } : {},
  );
}
