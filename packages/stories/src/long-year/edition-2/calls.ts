import type { Passage, StoryCard, StoryObjective } from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";
import type { Ask, Reason } from "@feverline/rules/long-year/promising/call";
import { all, any, not, remembers } from "../../writing.ts";
import { FIRST_TRY, PERPETUA, PIM, say, subject } from "./chapter.ts";
import { requestCard, requestOutcome } from "./characters.ts";
import { TELLINGS_OF_A_REASON } from "./voices.ts";

/** Why a city rings: the first time in a year that this reason is heard, the second, and in brief. */
export const REASONS: Record<
  Exclude<Reason, "home">,
  readonly [first: string, again: string, brief: string]
> = {
  "first-call": [
    "{place}, and it's her, the woman from January. She's got a proper telephone now, and a list.",
    "The woman in {place} again. She calls me Pim now.",
    "{place}, our very first caller.",
  ],
  complaint: [
    "{place}, who wrote us that letter {lately}. They've kept a carbon.",
    "{place}, further to their letter.",
    "{place}, who are still keeping carbons.",
  ],
  "call-refused": [
    "{place}. We said no to them {lately}, and they were so nice about it I felt sick.",
    "{place}, who we turned down {lately}. They wondered if this was a better time.",
    "{place} again. We turned them down {lately}, and they don't seem to have taken it as final.",
  ],
  "promise-broken": [
    "{place}. They had {person}'s word {lately}, and they'd like to know if it's any better now.",
    "{place}, who we let down {lately}, are giving us another go. It went to a vote.",
    "{place} again, in spite of what we didn't do {lately}.",
  ],
  "left-behind": [
    "The camp on the hill above {place}. They borrowed a radio. They didn't mention the boat, at all, the whole time.",
    "The hill camp at {place}. You can hear the tarpaulins.",
    "The hill above {place}, on the same borrowed radio.",
  ],
  "crowd-unfollowed": [
    "{place}, where the other half of the Walk ended up. A lot of them never went home.",
    "{place}. They're still sweeping up wax.",
    "{place} again, where the Walk came out without us.",
  ],
  spoiled: [
    "{place}. They watched {person} pour a box away {lately}, and somebody's kept the lid.",
    "{place}, where the box went brown {lately}.",
    "{place} again. They didn't bring up the box.",
  ],
  "walked-out": [
    "{place}. They say {person} left town {lately} about an hour before it all went up.",
    "{place}, who saw the back of {person}'s coat {lately}.",
    "{place} again, who we left in a hurry {lately}.",
  ],
  "rumour-unanswered": [
    "{place}, whispering. She wants us to know that she never believed what the street was saying {lately}.",
    "Someone in {place} who doesn't want the neighbours to know he's rung.",
    "{place} again, and out loud this time.",
  ],
  "lab-lost": [
    "{place}. They're sorry about what happened to the lab {lately}. They've swept up.",
    "{place}. A boy's handed in some of our test tubes.",
    "{place} again, from next door to where we lost the lab.",
  ],
  scarred: [
    "{place}, asking after {person}. It's the family who did the nursing.",
    "{place}. They've still got the coat {person} left there {lately}.",
    "{place} again, where one of you was hurt {lately}.",
  ],
  "flyway-kept": [
    "{place}, under the flock we never netted. I could hardly hear for geese.",
    "{place}, about the birds.",
    "{place} again, with geese.",
  ],
  landed: [
    "{place}. It's the people {person} took off the roofs. They've gone back, and it's all mud.",
    "{place}, where {person} went with the boat. The goat's had kids.",
    "{place} again, the roof people.",
  ],
  outbreak: [
    "{place}, which broke out {lately}. They've only just got the school open again.",
    "{place}. They had it badly {lately}, and they know the signs.",
    "{place} again. They've not had a quiet night since it broke out {lately}.",
  ],
  "cared-for": [
    "{place}. We've treated people there before, so they think of us as their doctor.",
    "{place}, where they know us.",
    "{place} again. They ask for you all by name.",
  ],
  overlooked: [
    "{place}, where we've never treated anybody. They spelled it for me.",
    "{place}. We've not had a single patient there, and they've noticed.",
    "{place} again, still waiting to see what we look like.",
  ],
};

/** What was promised, and then what is added each time in a year that it is not done. */
export const BROKEN: Record<Ask, readonly [promise: string, ...remarks: string[]]> = {
  visit: [
    "{person} told {place} that somebody would stay the night.",
    "They had aired a room.",
    "A boy was posted at the crossroads, and has had to be fetched in.",
    "The supper was kept hot until it was breakfast.",
    "They have written to ask whether they had the wrong night.",
  ],
  company: [
    "{person} promised {place} two of us.",
    "They had put out two chairs, on a platform, and the band waited.",
    "The mayor had told the doubters to come and see for themselves, and they came.",
    "The photographer had been paid in advance.",
    "The children had learned both names, and a song.",
  ],
  clinic: [
    "{person} promised {place} a clinic.",
    "They had already painted the sign.",
    "A family had moved out of its house to make room.",
    "They had carried the bricks up by hand, and have carried them down.",
    "A girl there had already been told that she could be the nurse.",
  ],
  clear: [
    "{person} promised {place} a clean district.",
    "They have sent us the addresses.",
    "They had fixed a day for the school to open.",
    "The market had been told that it could come back.",
    "They had taken the crosses off the doors, to save us the trouble.",
  ],
  cure: [
    "{person} told {place} that their cure would come first.",
    "They had drawn up a list, youngest at the top.",
    "A doctor there had been telling people that they need only hold on until Friday.",
    "They had been listening for it on the bulletin, in shifts.",
    "They had been saving jars.",
  ],
  guard: [
    "{person} told {place} that we would keep it from the door.",
    "On the strength of that, they had unpacked.",
    "They had sent for the children to come back from the country.",
    "They had stood down their own watch, so as not to seem to doubt us.",
    "There was a wedding, which they would otherwise have put off.",
  ],
};

/** Points `{place}`, `{person}`, `{date}` and `{lately}` at a subject. */
export function about(name: string, text: string): string {
  return text.replace(/\{(place|person|date|lately)\}/g, `{$1:${name}}`);
}

function caller(name: string): Passage[] {
  const reasons = Object.entries(REASONS);
  const inFull = reasons.flatMap(([kind, tellings]) =>
    tellings
      .slice(0, TELLINGS_OF_A_REASON)
      .map((text, times) =>
        say(all(subject(name, { kind }), not(remembers(`called-${kind}`, times + 2))), text),
      ),
  );
  const inBrief = reasons.map(([kind, [, , brief]]) => say(subject(name, { kind }), brief));
  return [...inFull, say(subject(name), `{place}. {voice:${name}}`), ...inBrief].map(({ when, text }) =>
    say(when, about(name, `${text} {wish:${name}}`)),
  );
}

function outcome(name: string): Passage[] {
  const kept = subject(name, { status: ["kept"] });
  const broken = subject(name, { status: ["broken"] });
  const owned = subject(name, { status: ["owned"] });
  return [
    say(kept, `On the left: {place}, as {person} promised. {first-deed:${name}}`),
    say(kept, `On the left: {place}, as promised. {first-deed:${name}}`),
    say(kept, "On the left: {place}, as promised."),
    say(
      all(owned, not(remembers("owned-up", 2))),
      "On both pages: {place}. {person} broke our word, and then went and stood in a kitchen and said so.",
    ),
    say(
      all(owned, not(remembers("owned-up", 3))),
      "On both pages: {place}. {person} was too late, and stayed a day to be told so by everyone who wished. There was a queue.",
    ),
    say(owned, "On both pages: {place}. Promised by {person}, not done, and owned up to."),
    say(owned, "On both pages: {place}. Our word was broken, and somebody went there and said so."),
    ...Object.entries(BROKEN).flatMap(([ask, [promise, ...remarks]]) => {
      const unkept = all(broken, subject(name, { ask: ask as Ask }));
      return [
        ...remarks.map((remark, times) =>
          say(
            all(unkept, not(remembers(`promise-broken-${ask}`, times + 2))),
            `On the right: ${promise} ${remark}`,
          ),
        ),
        say(unkept, `On the right: ${promise}`),
      ];
    }),
    say(broken, "On the right: {place}. We gave our word, and did not keep it."),
  ].map(({ when, text }) => say(when, about(name, text)));
}

/** After the deal: a character's own request, if there is one, and then the cities that ring. */
export function callCards(month: string, opening: string): StoryCard[] {
  return [
    requestCard(month),
    {
      id: `${month}-calls`,
      title: "Who rang",
      speaker: PIM,
      text: "",
      passages: [say(FIRST_TRY, opening), caller("call-1"), caller("call-2"), caller("call-3")],
      effects: [{ effect: "answer-calls" }],
    },
  ];
}

/** After the debrief: what came of them. */
export function promiseCards(month: string): StoryCard[] {
  return [
    {
      id: `${month}-promises`,
      title: "Our word",
      speaker: PERPETUA,
      when: any(subject("promise-1"), subject("promise-2")),
      text: "",
      passages: [outcome("promise-1"), outcome("promise-2")],
    },
    ...requestOutcome(month),
  ];
}

export function promises(count: 1 | 2): StoryObjective<Goal> {
  const text =
    count === 1
      ? "Keep a promise, or own up to one that you break in this game."
      : "Keep both promises. Owning up to a broken one counts as keeping it.";
  return { id: "promises", title: "Our word", text, goal: { kind: "promises", count } };
}
