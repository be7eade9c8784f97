import type { Condition, Effect, Sealed, StoryCard, StoryOption } from "@feverline/rules/campaign/story";
import { CAPITALS, type Capital } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { all, chose, not } from "../../writing.ts";
import { SUSPECTS, type SuspectId } from "./mystery.ts";
import { card, only, type Paragraph } from "./writing.ts";

/** A suspect's part in the year. Any of them may be innocent, so only the confession may say otherwise. */
interface Part {
  greeting: string;
  /** For a group whose earlier work has opened another way to meet them. */
  otherGreeting: string;
  /** The event that the group has through them, and loses by accusing them wrongly. */
  favour: [id: string, name: string];
  confession: string[];
  /** What becomes of them once they have confessed to the group. */
  afterwards: string;
  /** How the confession comes to light, if the group never asked for it. */
  foundLater: string;
  wronged: string;
}

const PARTS: Record<SuspectId, Part> = {
  tolliver: {
    greeting:
      "Records? I had no idea we had any. I discovered the Sewing Box, you know, in the sense that it was put on my desk. Three promotions. I sometimes feel that THIMBLE is the only person who really understands me.",
    otherGreeting:
      "So you are the people who have been to Africa about a letterbox! I hear everything, it is my job. You will not find BOBBIN that way: he is far too good. I have had three promotions out of those men, and never once been so ill-bred as to look for them.",
    favour: ["official-denial", "Official Denial"],
    confession: [
      "I have never been down to the basement before. It is quite warm.",
      "It was only meant to be the one. They were all looking at me, and the envelope was empty. So I lit my pipe and picked it out with two fingers, and it was the first time I had ever known something before I was told. And then Moscow's came in, and it was so much worse than mine that I thought I must have been right.",
      "I did not know how to make it stop.",
    ],
    afterwards:
      "Mr Tolliver resigns, and takes a job in the post room, where he is very good. He has been heard to say, of a parcel, that he does not know what is in it, and to say it again for the pleasure.",
    foundLater:
      "In 1974 Mr Tolliver, retired, goes down to the basement at last, and says it to a man who is mending the boiler.",
    wronged:
      "I? Write them? I have believed every word. I have lain awake.\n\nI know what is said about me downstairs, and a good deal of it is fair. But I had thought that you people rather liked me. I had been going to ask you all to lunch.",
  },
  ledyard: {
    greeting:
      "You have one minute. I get the world on to a single page by six every morning, and he reads it with his egg. If THIMBLE is on it he reads to the bottom. If not, he does the crossword. I have seen the crossword come back. That was your minute.",
    otherGreeting:
      "Radiators do not have sunburn. Never mind. Do you see this page? It is what the President knows. When the Sewing Box is at the top he finishes it, and on other days it comes back with marmalade on it and a drawing of a boat. I have given my life to this page. Go away.",
    favour: ["misfiled", "Misfiled"],
    confession: [
      "I shall be brief. The envelope was empty, it was ten to six, and I had a hole four lines deep.",
      "Half my life I had been cutting other people's sentences. I wrote four lines of my own, and he read them out to the Cabinet. He did the voice. After that I went out every Friday with an envelope in my bag and a peppermint for my nerves.",
      "It was the best work I ever did, and it might have killed everybody. You may cut that last part. No: leave it.",
    ],
    afterwards:
      "Mrs Ledyard is allowed to retire. She sets crosswords, under a pen name, and the President does them. He is said to find them terse.",
    foundLater: "Mrs Ledyard leaves it with her lawyer, to be opened in 1980. It is exactly one page.",
    wronged:
      'Have you read those reports? They use "very". They use it twice running.\n\nI have been called a number of things in this building, but never by people whose mistakes I had been quietly losing. You will find from now on that everything you send upstairs arrives.',
  },
  oakes: {
    greeting:
      "Oakes. Don't sit. Had the duty one Sunday in 'forty-one. Had a signal in my hand, didn't like the look of it, thought I'd wait for a second one. Know how many men are still in that harbour? I do. Nobody sleeps on my watch now. Sewing Box keeps them awake.",
    otherGreeting:
      "Been knocking on doors in Africa. Good. Like to see people check. Only don't take long. I did, once. Pearl Harbor, the Sunday. Had the signal, waited for confirmation. Got it. Since then I pass on everything the Sewing Box sends, twice, in red. Rather be laughed at.",
    favour: ["recall-telegram", "Recall Telegram"],
    confession: [
      "Yes. Me. Tuesdays.",
      "Envelope came empty. Everyone said, good, quiet week. That's what they said the other time. Went back to my room and couldn't get the pipe lit, hands were going so. Thought: one small warning. Keep them on their toes. Can't hurt anybody, being ready.",
      "Had nine hundred boys in the air last night because of something I made up. Been thinking about that. Same boys, really. Request permission to be relieved.",
    ],
    afterwards:
      "Commander Oakes is relieved, and goes home, and sleeps for most of 1962. Afterwards he keeps a lighthouse. It warns all night of something that is really there.",
    foundLater: "In 1968 Commander Oakes dictates it to a night nurse, and then sleeps for fourteen hours.",
    wronged:
      "False warning. You think I'd send a false warning. Send one, they don't believe the next. Only thing I know.\n\nBeen signing your telegrams since spring without reading them. Thought you were on watch too. My mistake. Shut the door.",
  },
  sayre: {
    greeting:
      "Oh, good, people. I have a model of the whole thing, both sides, it fits on a blackboard. You feed in a report each week and it tells you how frightened to be. Forty more weeks and I have a book. I don't think of it as war, really. It's more of a curve.",
    otherGreeting:
      "You found the letterbox? But that was only one chance in nine! How annoying. I shall have to put you in the model. It's the whole Cold War, you see, as one equation, only it has to be fed a new report weekly or it falls over. My publisher's being awfully patient.",
    favour: ["steamed-envelope", "Steamed Envelope"],
    confession: [
      "It's called interpolation. It's perfectly respectable. There was a week missing, so I asked the model what the report would have said, and typed that. It took me all evening.",
      "And the next week the model wanted a slightly worse one. It was so accurate, you see. It was never wrong again. I used to sit there with my peppermints, admiring the fit.",
      "One day I ran it forward to see where the curve goes. It doesn't go anywhere. It just stops. I'm twenty-nine.",
    ],
    afterwards:
      "Dr Sayre withdraws his book. He teaches arithmetic in Vermont, and is known for giving a mark to any child who leaves a blank.",
    foundLater:
      "Dr Sayre's book comes out in 1966. It is all in Appendix F, which nobody reads for thirty years.",
    wronged:
      "But that would be making up data.\n\nI'm sorry, I need to sit down. I had you at ninety-four per cent to get this right. I told people. I don't think I can go on giving you my forecasts: there's evidently something wrong with them.",
  },
  zhilin: {
    greeting:
      "Excuse me, it is only a cold. I have had it since Stalingrad. My section exists to receive the Sewing Box. If there is no Sewing Box there is no section, and I am a man of fifty-eight with a pension that is not quite ripe. So naturally I hope that they are all keeping well.",
    otherGreeting:
      "(To a doctor.) It is not the chest, comrade, it is the future. Forty people depend on me, and I depend on eleven foreigners whom I have never met. Should they fall silent before I am sixty, I shall be sent to guard a bridge. Can you give me something that will make the time pass?",
    favour: ["power-cut", "Power Cut"],
    confession: [
      "Come in. I have been listening for you on the stairs, and it is a relief to stop.",
      "I wanted only to get to my pension. I went into the typing room with my handkerchiefs and wrote that the Americans were thinking of something. What could be safer? Everybody is thinking of something. Then we stole their report, and they were thinking of something much worse.",
      "Tell me, the other one, in Washington. Is that person also frightened all the time? Yes? Poor soul.",
    ],
    afterwards:
      "Colonel Zhilin is not shot, since it would mean saying what for. By an error in Accounts, in a hand that you might recognize, his pension is found to be ripe. The cold clears up.",
    foundLater:
      "Colonel Zhilin draws his pension for eleven days. Under his pillow is a speech that he had ready for whoever came.",
    wronged:
      "For thirty years I have taken care to do nothing, so that this could not happen. And now it has been written down that I was asked.\n\nThey will not need it to be true. I am to be retired on Monday, a year short. Please do not send anything.",
  },
  lanskaya: {
    greeting:
      "They arrive in a sort of English, and I give them a soul. I have six novels in a hatbox, which the Writers' Union has described as unnecessary. But what I do to those reports is read by the entire Presidium, overnight, with sweating hands. Tolstoy never had that.",
    otherGreeting:
      "(On the telephone.) No, Mother, they have sent it back. That is the sixth. They say that nobody in it mends anything. It does not matter. Today I put a sunset into SELVEDGE, and it went to the Kremlin by motorcycle. Somebody is going to read me, if I have to be eleven men to do it.",
    favour: ["touring-orchestra", "Touring Orchestra"],
    confession: [
      "At last. Which did you like best?",
      "When the envelope was empty I felt like an understudy who hears a fall on the stairs. I took them over as they were, all eleven, with their little harvests, and I gave them something to fear. A marshal wept. I have it from his driver. I went home with ink all down my left cuff, and I was happy.",
      "It did not occur to me that they would do anything. Nobody had ever done anything because of a thing I wrote.",
    ],
    afterwards:
      "Vera Lanskaya is sent to translate tractor manuals in Omsk. They are passed from hand to hand. People who have never seen a tractor are said to have wept at the chapter on the clutch.",
    foundLater:
      "It is the last chapter of Vera Lanskaya's seventh novel, published in Paris in 1977 and thought far-fetched.",
    wronged:
      "That? You have had my work in front of you since the spring, and you think that I wrote that?\n\nThey came for the hatbox this morning, as evidence. There were no copies. I do not think that I shall be speaking to my friend in the orchestra.",
  },
  dudko: {
    greeting:
      "Comrades! When I came to this desk we detected sixty threats a quarter. Through socialist competition we now detect two hundred! It is true that the plan is always last year's figure and a tenth. But I have a wife and twins in half a room, and the enemy has never yet let us down!",
    otherGreeting:
      "(Rehearsing.) Comrades, there are those who say that there cannot be more danger every quarter! To them I say: defeatists! (Pause.) Masha, is that too strong? If we make the figure again they must give us the flat. No, I do not know where I am going to get it from. Mind the babies.",
    favour: ["tip-off", "Tip-off"],
    confession: [
      "I wish to report an irregularity. It is me.",
      "We were one threat short, on the last night of the month. One! There was a whole room in it, with a window. I let myself into the typing room and I fulfilled the plan. So they raised the plan. So I fulfilled it.",
      "We have the room. The twins sleep under the window, and I stand there at night and look at the sky, and I know exactly how many minutes it would take, because I made the figure up myself.",
    ],
    afterwards:
      "Captain Dudko is moved to a weather station, where he detects the amount of rain that there is. They let him keep the room with the window.",
    foundLater:
      "Captain Dudko reports himself in 1964, in triplicate. It is counted towards that quarter's total.",
    wronged:
      "Every threat that I have reported was detected! By somebody! I have the dockets!\n\nThey have taken us off the housing list while it is looked into. My wife had measured for curtains. I used to let certain people see my figures, in a spirit of friendly competition. That is finished.",
  },
  gusev: {
    greeting:
      "I am nobody, I look after the ciphers. In 'thirty-seven there was a man at that desk who reported that he had nothing to report. It was quite true. They asked him who had told him to say so. I have his chair now. It is a good chair. One should always have something.",
    otherGreeting:
      "(To a new clerk.) Hang your coat there, that hook has been lucky. Now, I shall tell you once. If the news is bad, they may shoot you. If it is good, they may not believe you. But I have never known anyone come back who went upstairs with no news at all. Have a sweet.",
    favour: ["left-luggage", "Left Luggage"],
    confession: [
      "I will get my suitcase. No? Then I will sit.",
      "It was the girl's turn to carry the envelope upstairs. She is twenty, she sings in the corridor. I held it to the lamp and saw that it was empty, and I thought of the man whose chair I have. So I told her to go and have her tea, and I put something in it, and pinned the corner.",
      "They tell me that it is different now, and nothing would have happened to her. It may be so. Would you have tried it?",
    ],
    afterwards:
      "Old Gusev waits with his suitcase for three weeks, and nobody comes. In the end he unpacks it. The girl who sings in the corridor is given his chair, and never finds out why he was so fond of her.",
    foundLater:
      "Old Gusev leaves it in a cipher of his own, addressed to whoever should work it out. It takes until 1991.",
    wronged:
      "So it is today. I had always thought that it would be at night, and that I would know the people.\n\nThey only kept me four hours, and they gave me tea. It seems that it really is different now. But I have burned my cloakroom tickets, and I will not be leaving anything for anyone again.",
  },
};

function speakerOf(id: SuspectId): string {
  return `${SUSPECTS[id].name}, ${SUSPECTS[id].post}`;
}

function suspectsIn(capital: Capital): SuspectId[] {
  return Object.values(SUSPECTS).flatMap((suspect) => (suspect.capital === capital ? suspect.id : []));
}

function isAuthor(suspect: SuspectId): Condition {
  return { condition: "author", suspect };
}

function isAccused(id: SuspectId): Condition {
  return chose(`accuse-${SUSPECTS[id].capital}`, id);
}

export function solved(capital: Capital): Condition {
  return { condition: "solved", capital };
}

export const BOTH_SOLVED: Condition = all(solved("washington"), solved("moscow"));

export function introductions(capital: Capital, otherWay: Condition): StoryCard[] {
  return suspectsIn(capital).map((id) =>
    card(
      `meet-${id}`,
      SUSPECTS[id].post,
      SUSPECTS[id].name,
      [[only(otherWay, PARTS[id].otherGreeting), PARTS[id].greeting]],
      {
        rule: `For the casebook, a specimen of this suspect's own typing: "${SUSPECTS[id].specimen}"`,
        effects: [{ effect: "meet-suspect", suspect: id }],
      },
    ),
  );
}

/** The file in which a suspect does the group a good turn. `more` is whatever comes with it. */
export function favour(id: SuspectId, title: string, passages: Paragraph[], more?: [string, Effect]): Sealed {
  const [event, name] = PARTS[id].favour;
  const rule = more ? more[0] : `${name} joins the events that you can fund.`;
  return card(`favour-${id}`, title, speakerOf(id), passages, {
    rule,
    effects: [more ? more[1] : { effect: "add-event", event }],
  });
}

/** The group's to make, from the casebook alone. Nothing here reads the secret. */
export function accusation(
  capital: Capital,
  title: string,
  speaker: string,
  passages: Paragraph[],
): StoryCard {
  const names = suspectsIn(capital).map(
    (id): StoryOption => ({
      id,
      label: SUSPECTS[id].name,
      detail: `If you are wrong, you lose ${PARTS[id].favour[1]} for good, and the author goes on writing.`,
      effects: [{ effect: "accuse", suspect: id }],
    }),
  );
  const nobody = {
    id: "nobody",
    label: "Name nobody",
    detail: "Nobody is wronged, and the author goes on writing.",
  };
  return card(`accuse-${capital}`, title, speaker, passages, { options: [...names, nobody] });
}

/** What the accused has to say. */
export function answers(capital: Capital): StoryCard[] {
  return suspectsIn(capital).flatMap((id) => {
    const { confession, wronged, favour: lost } = PARTS[id];
    return [
      card(`confession-${id}`, "A confession", speakerOf(id), confession, {
        when: all(isAccused(id), isAuthor(id)),
        rule: "You were right. This capital's reports stop.",
        effects: [{ effect: "confess", capital }],
      }),
      card(`wronged-${id}`, "The wrong desk", speakerOf(id), [wronged], {
        when: all(isAccused(id), not(isAuthor(id))),
        rule: `You were wrong. ${lost[1]} leaves the events that you can fund.`,
        effects: [{ effect: "destroy", card: lost[0] }],
      }),
    ];
  });
}

export const fatesOfAuthors: Paragraph[] = CAPITALS.flatMap((capital) =>
  suspectsIn(capital).map((id) => only(all(isAccused(id), solved(capital)), PARTS[id].afterwards)),
);

/** For the epilogue: the truth comes out in the end, though not to the group. */
export function lateConfessions(capital: Capital): StoryCard[] {
  return suspectsIn(capital).map((id) => {
    const { foundLater, confession } = PARTS[id];
    const quoted = confession.map((line, index) => `"${line}${index === confession.length - 1 ? '"' : ""}`);
    return card(`late-confession-${id}`, `It was ${SUSPECTS[id].name}`, null, [foundLater, ...quoted], {
      when: all(not(solved(capital)), isAuthor(id)),
      effects: [{ effect: "confess", capital }],
    });
  });
}
