import type { Memory } from "@feverline/rules/campaign/annals";
import type { Condition, Effect, Passage, Sealed, StoryCard } from "@feverline/rules/campaign/story";
import { MOST_FAREWELLS } from "@feverline/rules/paper-ghosts/amendments/farewell";
import type { Dealing, Fate, Mischief } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { openFile } from "../../writing.ts";
import { card, only, when } from "./writing.ts";

interface Life {
  city: string;
  mischief: Mischief;
  rule: string;
  /** What it is saying in December, if it is still at large. */
  crisis: string;
  /** What Dona Benedita had planned for it. */
  ending: string;
  /** How each way of dealing with it goes. `{who}` is whoever called. */
  fates?: Record<Dealing, string>;
}

const ELEVEN = {
  bobbin: {
    city: "lagos",
    mischief: "crowds",
    rule: "A threat card adds two agents, not one, to a city of Africa that has none.",
    crisis: "BOBBIN has seen landing craft on the Niger.",
    ending:
      "BOBBIN is left a piano by an uncle, and gives up spying to carry it from dance to dance. {who} posts the announcement in Lagos. His widow, told of it, says that he would have dropped it.",
    fates: {
      exposed:
        "{who} reads a statement on the steps of the Lagos post office, to the effect that there is no such man. An old woman in the crowd says that there certainly was, and that he could carry a piano. She is asked to move along.",
      retired:
        "{who} writes BOBBIN a bad chest and a gratuity, and takes the money round by hand. The old woman who signs for it counts it twice. Then she says that there is a room over the bicycle shop, and that he never used it either.",
      run: "{who} takes over the correspondence. BOBBIN, who had been seeing armies, now sees groundnuts. He sees them weekly, by the ton, with comparisons to last year. Two analysts have asked to be transferred.",
    },
  },
  hem: {
    city: "lima",
    mischief: "lures",
    rule: "Each escalation adds an agent to Lima.",
    crisis: "HEM has found a rocket in a cathedral.",
    ending:
      "HEM walks into the fog at Lima one morning, to see what is in it, and likes it there. {who} leaves his hat on the bandstand. It is gone in ten minutes, on the head of a woman in a grey shawl.",
    fates: {
      exposed:
        "{who} proves that HEM's address in Lima is a bandstand. Both services put a man on the bandstand. A woman in a grey shawl, who used to come on the first of the month for an envelope, comes twice more and then stops.",
      retired:
        "{who} marries HEM to a widow with a guava farm, on paper. The real widow reads the announcement with interest, and says that he always did like guavas. She has a key cut for you, and will not discuss it.",
      run: "{who} has HEM take up the study of fog. Lima has a great deal. His reports now say that something may be going on but that it is impossible to see, and for the first time in his career he is right.",
    },
  },
  pinking: {
    city: "colombo",
    mischief: "hastens",
    rule: "After each escalation, one more threat card is revealed.",
    crisis: "PINKING says that it is later than anyone thinks.",
    ending:
      "PINKING, who was always in such a hurry, misses a train. He finds that he does not mind. {who} buys the platform ticket at Colombo, and the reports say that he is on the bench there still.",
    fates: {
      exposed:
        "{who} lays PINKING's three birth certificates side by side in front of a Colombo magistrate, who rules that nobody can have been born so often. There was a fourth, a real one, in a biscuit tin. Its owner is not called.",
      retired:
        "{who} sends PINKING up to the hills to grow tea. An old lady sees the trunk off at the station, though she knows that it is empty. She says that she was not allowed to, the first time. You are to come to her whenever you like.",
      run: "{who} gives PINKING a watch that loses. Everything that he reports is now going to happen the week after next, and has been ever since. It is wonderful how calmly a general can face the week after next.",
    },
  },
  gusset: {
    city: "tokyo",
    mischief: "grounds",
    rule: "No scheduled flight lands in the Pacific.",
    crisis: "GUSSET has counted the bombers, and there are some missing.",
    ending:
      "GUSSET loses his voice, and is asked to stay on by the people he was talking to. {who} pays off the storage in Tokyo, and sends the trunk to his widow. She keeps blankets in it.",
    fates: {
      exposed:
        "{who} has GUSSET's trunk opened in front of the Tokyo press. It holds a school atlas, a railway guide and a book of baby names with eleven pages turned down. The airlines resume. The woman who paid the storage is sent a refund.",
      retired:
        "{who} has GUSSET enter a monastery, under a vow of silence. The woman who collects his wages laughs until she has to be given water. It seems that he never stopped talking. She airs the spare bed for you.",
      run: "{who} gets GUSSET off aeroplanes and on to trains. He reports that the 8.14 from Yokohama arrived at 8.14. Moscow has a team working on what this can mean, and it keeps them out of the open air.",
    },
  },
  button: {
    city: "reykjavik",
    mischief: "watches",
    rule: "Reykjavík, and each city next to it, counts one more surveillance symbol.",
    crisis: "BUTTON has a list of traitors, and it is the telephone book.",
    ending:
      "BUTTON comes to his own name in the telephone book, and does the honest thing. {who} drops a wreath off the mole at Reykjavík. It goes out with the tide, towards where the convoy was.",
    fates: {
      exposed:
        "{who} shows that all BUTTON's spies are out of the Reykjavík telephone book, in order. The forty whom he had got to so far are let out of the customs shed. The man whose name he had been using went down with a convoy in 1942, and now it is in the newspapers that he was a fraud.",
      retired:
        "{who} has BUTTON lost at sea, which is no more than the truth, and long overdue. This time there is a service, and a stone. His widow has knitted you each something, and says that the door is never locked.",
      run: "{who} has BUTTON go back through his list of traitors and clear them, one a week, with apologies. He has got as far as the Bs. Several have written to say that they have never been so well spoken of.",
    },
  },
  selvedge: {
    city: "gander",
    mischief: "musters",
    rule: "At setup, each city next to Gander gets an agent.",
    crisis: "SELVEDGE says that they are already here.",
    ending:
      "SELVEDGE's flight is called. {who} gives the message to the announcer at Gander, and it goes out over the whole lounge, with his real name. A cleaner stands quite still until it is finished.",
    fates: {
      exposed:
        "{who} has SELVEDGE paged at Gander airport every ten minutes for three days, before witnesses. On the third day a cleaner puts down her bucket and asks you please to stop calling that name.",
      retired:
        "{who} lets SELVEDGE catch his plane at last. The woman who cleans the transit lounge watches it out of sight. She took the job in 1945, in case he came through. She gives in her notice, and gives you the key to the linen room.",
      run: "{who} puts SELVEDGE in charge of lost property. Each week both capitals get a list of gloves. The code-breakers have had some very promising results with it, and ask not to be disturbed.",
    },
  },
  tack: {
    city: "baku",
    mischief: "echoes",
    rule: "Each incident in another city adds an agent to Baku, if it has room.",
    crisis: "TACK says that everything so far has been a rehearsal.",
    ending:
      "TACK finds the one thing that is not connected with anything, and it is a woman who keeps bees. {who} enters the marriage at Baku. It is the real one, with the real date, only twenty years late.",
    fates: {
      exposed:
        "{who} sends the Baku police the proof that TACK does not exist. They have been drawing overtime for following him, and are not grateful. They go and ask his widow where she has been getting her coal.",
      retired:
        "{who} has TACK decorated and pensioned by both sides in the same week. His widow puts the two medals in the drawer with the spoons. He swam a river in March for them, she says, and they might have said so then. But she lays you a place.",
      run: "{who} cures TACK of seeing connections. Whatever happens anywhere, he now reports that it was probably a coincidence. He is thought to have become very deep.",
    },
  },
  dart: {
    city: "havana",
    mischief: "provokes",
    rule: "At setup, Havana gets an incident token from the supply.",
    crisis: "DART has heard the first shot, and is only waiting for it to be fired.",
    ending:
      "DART sleeps through the first shot, and it turns out to have been a door. {who} hangs a hammock on a roof in Havana and sets it swinging, and goes downstairs without looking back.",
    fates: {
      exposed:
        "{who} gets it read out on Havana radio that DART was invented by the imperialists, and in Miami that he was invented by the Reds. Both are believed. Somebody paints a word on his widow's door, and she is too short to reach it.",
      retired:
        "{who} has DART die in his sleep, at ninety, in the middle of a sentence. His widow asks if she may have that version to keep. The real one was twenty-four, and awake. There is a hammock on her roof whenever you want it.",
      run: "{who} sends DART to the baseball. He files nine innings a week, in full. Washington reads him with real attention for the first time, and Moscow has asked for somebody to come and explain.",
    },
  },
  needle: {
    city: "murmansk",
    mischief: "doubles",
    rule: "A threat card adds two agents, not one, to Murmansk or a city next to it.",
    crisis: "NEEDLE says that the fleet has sailed, and does not say whose.",
    ending:
      "NEEDLE's fleet sails at last, all eighteen inches deep of it, for Madeira. {who} launches it from the inlet at Murmansk. It is folded out of his last twelve reports.",
    fates: {
      exposed:
        "{who} walks an admiral round the inlet where NEEDLE keeps his secret fleet. It is eighteen inches deep. The admiral takes it well. The woman in the hut at the end has her stove taken away, as having been obtained by deception.",
      retired:
        "{who} posts NEEDLE somewhere warm. His widow has the choosing of it, and takes all evening over the atlas. She settles on Madeira. She says that you may have his side of the stove.",
      run: "{who} has NEEDLE report that the harbour has frozen, and then, each week, that it is still frozen. Two navies go to bed. He will be in some difficulty in May, but so may we all.",
    },
  },
  pleat: {
    city: "manila",
    mischief: "pries",
    rule: "After each escalation, the active player discards a card.",
    crisis: "PLEAT has read the order, and it is signed.",
    ending:
      "PLEAT opens a letter and finds that it is to him. The report does not say what was in it. {who} knows, having delivered the real one to a house in Manila, sixteen years after it was written.",
    fates: {
      exposed:
        "{who} proves that the letters that PLEAT steams open were never sent. It takes twenty minutes. His widow, who has one real letter and has read it soft, asks whether that one is all right. You tell her that it is outside the scope of the inquiry.",
      retired:
        "{who} has PLEAT's eyes give out. His last report thanks everyone for their letters. His widow corrects one word, because he would never have said that, and then tells you which shutter does not fasten.",
      run: "{who} lets PLEAT go on reading other people's letters, and supplies the letters. They are from generals to their mothers. It comes as a shock to each side that the other has them.",
    },
  },
  thimble: {
    city: "lisbon",
    mischief: "haunts",
    rule: "Each escalation adds an agent to Washington and to Moscow.",
    crisis: "And THIMBLE, in Lisbon, who has never been wrong, says midnight on the thirty-first.",
    ending:
      "THIMBLE calls at the bank in Lisbon, in person, and closes his account. {who} wears the coat. The cashier says that he would have known him anywhere, and calls him a taxi.",
  },
} as const satisfies Record<string, Life>;

export type GhostId = keyof typeof ELEVEN;

const LIVES = Object.entries(ELEVEN) as [GhostId, Life][];
const DEALT_WITH: Dealing[] = ["exposed", "retired", "run"];

export function hasFate(ghost: GhostId, ...fates: Fate[]): Condition {
  return { condition: "ghost", ghost, fates };
}

export function dealtWith(ghost: GhostId): Condition {
  return hasFate(ghost, ...DEALT_WITH);
}

export function ghosts(fate: Fate, atLeast = 1): Condition {
  return { condition: "ghosts", fate, atLeast };
}

export function wake(id: GhostId): Effect {
  const { city, mischief, rule } = ELEVEN[id];
  return { effect: "wake-ghost", ghost: { id, name: id.toUpperCase(), city, mischief, text: rule } };
}

/** The card that brings a ghost on to the map. */
export function sighting(id: GhostId, ...choices: Passage[]): StoryCard {
  const name = id.toUpperCase();
  return card(`${id}-wakes`, name, null, [choices], {
    rule: `${name} is at large in {city:${ELEVEN[id].city}}. ${ELEVEN[id].rule}`,
    effects: [wake(id)],
  });
}

export const crisis: Passage[] = LIVES.map(([id, life]) => only(hasFate(id, "at-large"), life.crisis));

export const ghostFiles: Sealed[] = LIVES.flatMap(([id, { fates }]) => {
  if (!fates) return [];
  const told = DEALT_WITH.map((fate) => only(hasFate(id, fate), fates[fate].replace("{who}", `{who:${id}}`)));
  return card(`file-on-${id}`, `The file on ${id.toUpperCase()}`, null, [told]);
});

/** For each debrief: a ghost's file opens after the game in which the group called on it. */
export const openGhostFiles: Effect[] = LIVES.flatMap(([id, { fates }]) =>
  fates ? when(dealtWith(id), openFile(`file-on-${id}`)) : [],
);

export function endingOf(name: string, mourner: string): string | undefined {
  return LIVES.find(([id]) => id.toUpperCase() === name)?.[1].ending.replace("{who}", () => mourner);
}

/** A file for each ghost that is seen off, in the order in which they went. */
export const goodbyes: Sealed[] = Array.from({ length: MOST_FAREWELLS }, (_, index) =>
  card(`goodbye-${index + 1}`, `Goodbye to {seen-off:${index + 1}}`, null, [`{goodbye:${index + 1}}`]),
);

export const openGoodbyes: Effect[] = goodbyes.map(({ id }, index) =>
  when(ghosts("seen-off", index + 1), openFile(id)),
);

export const ghostMemories: Record<string, Memory> = Object.fromEntries(
  LIVES.map(([id]) => [
    id,
    { kinds: ["ghost-exposed", "ghost-retired", "ghost-run"], about: id.toUpperCase() },
  ]),
);
