import type { Condition, StoryCard } from "@feverline/rules/campaign/story";
import { say, subject } from "./chapter.ts";

interface Life {
  /** In their own voice: the request, and what they say if it was kept or if it was not. */
  asks: string;
  went: string;
  stayed: string;
  /** For the epilogue, and for that of a year that went badly. */
  afterwards: string;
  afterAPoorYear: string;
}

export const LIVES: Readonly<Record<string, Life>> = {
  archivist: {
    asks: "My father has kept the rainfall in Dublin every morning since 1961, and posts me the month's figures. The last card has a gap from the ninth to the fourteenth. He would not leave a gap. I should like to go and look at the gauge.",
    went: "He had been in bed, and was furious to be found out. We estimated the missing days from the state of the water butt. He has entered them in pencil.",
    stayed:
      "Another card has come from Dublin. It is in a neighbour's writing, and she has rounded to the nearest millimetre. I have filed it with the others.",
    afterwards:
      "{them} spends four years putting the cooperative's papers in order, and will not let anyone leave out the bad parts. The index alone is thought very moving.",
    afterAPoorYear:
      "{them} keeps the cooperative's papers in a garage, in order, in case anybody should ever ask. The damp has reached June.",
  },
  controller: {
    asks: "I have routed every one of you round this planet and never once by way of my own house. My daughter is getting married in Accra. She has put it off twice for me. She says that this time she is cleared for take-off, with or without.",
    went: "I was nine minutes early. I had a speech with headings and got as far as her name. They tell me that I danced.",
    stayed:
      "They held the telephone up for the vows. There was a delay on the line, so I heard her say it a second after everybody else. I have been thinking about that second.",
    afterwards:
      "{them} goes back to the tower, and is known for talking to pilots as if they were carrying something that mattered.",
    afterAPoorYear:
      "{them} goes back to the tower. There are four flights a week, and a good deal of time to work out how it could have been routed.",
  },
  clinician: {
    asks: "The woman who taught me is still seeing patients in Alexandria. She is ninety, she has the cough, and she has diagnosed it as dust. She won't be examined by anyone she didn't train. The others are all dead or in Canada.",
    went: "She corrected my grip on the stethoscope. Then she listened to herself, and said, “Yes, all right,” and got into bed. It is the best mark I ever had from her.",
    stayed:
      "She has sent me her own case notes from Alexandria, written up daily. They are faultless. They stop on a Thursday.",
    afterwards:
      "{them} teaches now. Students are made to sit down before they say anything to a patient, and are failed for looking at the door.",
    afterAPoorYear:
      "{them} goes on seeing patients, one at a time, and will not discuss numbers larger than that.",
  },
  rigger: {
    asks: "I took my mother's roof off in Suva last December, to do it properly. Then you rang. She's been under a tarpaulin ever since, telling everyone her child builds laboratories. One day would do it. I've got the nails on me.",
    went: "Roof's on. It rained that night and she sat up to listen to it not coming in. Says she misses the tarpaulin.",
    stayed:
      "The neighbours did the roof. Mum says they've made a lovely job. I've seen a photo, and they have. That's what gets me.",
    afterwards:
      "{them} goes round the world once more, slowly, tightening things. Nothing that was put up that year has fallen down.",
    afterAPoorYear:
      "{them} is paid to take the labs down again, and does it carefully, and labels the bolts.",
  },
  warden: {
    asks: "In January I closed my own street in La Paz. I tied the rope myself, and told them nobody was to touch it until I came back. I meant a fortnight. I have just learned that they are still climbing over the roofs to go to work.",
    went: "They had kept the knot oiled. I undid it, and nobody moved. Then a dog went through.",
    stayed:
      "I sent word that they could take the rope down. They replied that they would sooner wait, as I had been so definite.",
    afterwards:
      "{them} is asked to write the rules for next time. They fit on one page, and half of it is about how to lift a cordon.",
    afterAPoorYear: "{them} is still asked to close streets, and does, and has stopped saying for how long.",
  },
  courier: {
    asks: "There's one letter I haven't delivered. It's been in the bottom of the bag all year. It's for somebody in Naples, and the thing is, I wrote it. I can't post it, I know what the post's like. It has to go by hand.",
    went: "Delivered. I had to stand there while it was read, all four pages, in a doorway. There's a reply. No, you can't.",
    stayed:
      "I've still got that letter. I hear the person's moved. It's fine, it had got out of date. It said I'd be home soon.",
    afterwards:
      "{them} cannot get used to arriving anywhere empty-handed, and is still apt to turn up at a friend's door with somebody else's parcel.",
    afterAPoorYear:
      "{them} has a bag of letters for addresses that no longer answer, and tries a few of them every summer.",
  },
  sequencer: {
    asks: "Sample 4,417 came from Busan. They are anonymous, but the label was tied on with a particular knot, and my grandmother ties up everything with that knot. I have run it three times. I would like to be wrong in person.",
    went: "I was not wrong. She is past the worst, and says I am thin. I explained my work, and she said that it sounded like sorting anchovies. It is very like.",
    stayed:
      "There has been no second sample from Busan with that knot. That is consistent with recovery. It is consistent with two things.",
    afterwards:
      "{them} publishes the four fevers in full, free, with eleven thousand co-authors. It is everyone who gave a sample.",
    afterAPoorYear:
      "{them} has the four fevers written out in full, correct to the last letter. It arrived a year too late to be of use.",
  },
  apprentice: {
    asks: "This is embarrassing. My mum thinks I'm at college in Halifax. I've been getting a friend to send postcards. Only now she's coming to visit, so could I be in Halifax for a bit? And could somebody tell me what I've been studying?",
    went: "She's known since February. She hears me on the bulletin. She'd brought sandwiches for all of you, and she just kept doing up my coat.",
    stayed:
      "Mum found out from the porter. She isn't cross. She said she'd have liked to be proud of me at the time.",
    afterwards:
      "{them} finally starts college, and is told in the first week that none of it could have worked.",
    afterAPoorYear:
      "{them} never does go to college, having been the most qualified person in too many rooms already.",
  },
  skipper: {
    asks: "Old engineer of mine's laid up in Reykjavík. Twenty-two years, never said more than “ready”. Sent me a message Tuesday. Said, “Come if passing.” From him that's screaming.",
    went: "Sat with him a tide. Didn't talk. Going out, he said, “Good.” Bit overcome, both of us.",
    stayed: "Wasn't passing. He's left me his oil can.",
    afterwards:
      "{them} goes back to the night boat. Passengers who ask about that year are told that it was wet.",
    afterAPoorYear:
      "{them} lays up the night boat. Nobody has asked how many times it was late that year, and the number is written inside the mug.",
  },
  announcer: {
    asks: "Each evening I read out the figures for Luanda in the same voice as all the others. My brother is one of those figures; I do not know in which column. I find that I have begun to hurry over it, and listeners can tell.",
    went: "Luanda: one brother, recovering. He says that I have been mispronouncing our street. I shall issue a correction.",
    stayed: "I have now been told which column. I read the figure on Friday, and I did not hurry.",
    afterwards:
      "{them} returns to the football results. On the first Saturday, after the last score, there is a pause, and then: “And nobody died.”",
    afterAPoorYear: "{them} read the figures until the transmitter was sold, and finished the sentence.",
  },
  mason: {
    asks: "First house I ever built is in Guadalajara. There's a family of nine shut up in it with the fever, and I know something they don't, which is that I skimped the back window. It doesn't open. It's been on my mind for thirty years.",
    went: "It opens. Took twenty minutes. The grandmother said she'd always thought it was her.",
    stayed:
      "They broke that window themselves in the end, to get some air to the baby. Quite right. Somebody cut a hand on it.",
    afterwards: "{them} is still putting up houses, and every one has a front room that would take six beds.",
    afterAPoorYear: "{them} has plenty of work. It is mostly lettering.",
  },
};

function inTheirVoice(line: keyof Life): { when: Condition; text: string }[] {
  return Object.entries(LIVES).map(([who, life]) => say(subject("request", { who }), life[line]));
}

export function requestCard(month: string): StoryCard {
  return {
    id: `${month}-request`,
    title: "A day off",
    speaker: "{person:request}",
    text: "",
    passages: [inTheirVoice("asks")],
    rule: "This is one of the three calls, and only {person:request} can take it.",
  };
}

export function requestOutcome(month: string): StoryCard[] {
  const kept = subject("request", { status: ["kept"] });
  const speaker = "{person:request}";
  return [
    {
      id: `${month}-went-home`,
      title: "Back from {place:request}",
      speaker,
      when: kept,
      text: "",
      passages: [inTheirVoice("went")],
      rule: "{place:request} trusts you.{rested:request}",
      effects: [{ effect: "rest", subject: "request" }],
    },
    {
      id: `${month}-stayed-away`,
      title: "News from {place:request}",
      speaker,
      when: subject("request", { status: ["refused", "broken", "owned"] }),
      text: "",
      passages: [
        [
          say(
            subject("request", { status: ["owned"] }),
            "I got to {place:request} in the end. It was after the day that I had told them, and they had stopped listening for the door. It was good of them to act surprised.",
          ),
          ...inTheirVoice("stayed"),
        ],
      ],
    },
  ];
}
