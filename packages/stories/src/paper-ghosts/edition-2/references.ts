import type { Condition, Passage, StoryCard } from "@feverline/rules/campaign/story";
import { not, remembers } from "../../writing.ts";
import { BRIK_COLLECTED } from "./months/may.ts";
import { card, only, PYM, provided, RESPECTABLE } from "./writing.ts";

/** The references are read one after another, so each character has their own way to say each thing. */
interface Reference {
  opening: [when: Condition, text: string, otherwise: string];
  errand: string;
  /** Of these three, only the first that is true is read. */
  tunnel: string;
  ghost: string;
  inspector: string;
  /** For one alias lost, and for more. */
  loss: string;
  losses: string;
}

const REFERENCES: Readonly<Record<string, Reference>> = {
  auditor: {
    opening: [
      RESPECTABLE,
      "{them} noticed something, and would not stop noticing it. I know of no higher praise.",
      "{them} was right in January. That we made so little of it afterwards does not alter the figures.",
    ],
    errand: "See the file marked “{what:their-errands}”, under {when:their-errands}. It balances.",
    tunnel: "Dug to {where:their-tunnel}, and claimed only for the candles.",
    ghost:
      "Went to {where:their-ghost} in person about {what:their-ghost}, not being satisfied with the paperwork.",
    inspector: "Met the Inspector in {where:their-meeting}, and queried his hotel bill.",
    loss: "Was once {what:their-loss}, and has closed that account.",
    losses: "Has been {what:their-losses} and {what:their-loss}, and filed a final return for each.",
  },
  forger: {
    opening: [
      RESPECTABLE,
      "{them} is entirely honest, in the sense that matters. Lock up your notepaper.",
      "Whatever went wrong this year, it was not the passports. {them} should be told so, as I never did.",
    ],
    errand:
      "Our papers on “{what:their-errands}” are in this person's hand, including the other side's replies.",
    tunnel: "The tunnel to {where:their-tunnel} has a certificate of safety, which I should not rely on.",
    ghost: "Dealt with {what:their-ghost} in {where:their-ghost} as one artist with another.",
    inspector: "Handed the Inspector a passport in {where:their-meeting}, and was complimented on it.",
    loss: "Do not mention {what:their-loss}, who was some of the best work in the building.",
    losses: "Has also been {what:their-losses} and {what:their-loss}, and may be slow over a signature.",
  },
  interpreter: {
    opening: [
      RESPECTABLE,
      "{them} hears what people meant, in nine languages, and passes on the kinder half. Several wars have been mislaid in this way.",
      "{them} understood everybody, all year, on both sides. It did not help, and I think that it was very tiring.",
    ],
    errand:
      "What we call “{what:their-errands}” was done in {when:their-errands}, very largely by listening.",
    tunnel: "Was first through into {where:their-tunnel}, so that somebody should say good evening properly.",
    ghost:
      "After the business of {what:their-ghost}, stayed on in {where:their-ghost} to explain it to the widow.",
    inspector: "Was stopped by the Inspector in {where:their-meeting}, and helped him with a subjunctive.",
    loss: "Was once {what:their-loss}, and will still turn round if you say it.",
    losses: "Has lost {what:their-losses} and {what:their-loss}, and still dreams in their accents.",
  },
  dispatcher: {
    opening: [
      RESPECTABLE,
      "{them} can get anything to anywhere, and will ask after its family on the way.",
      "{them} had the vans there on time. It was the rest of us who were late.",
    ],
    errand: "Ask about “{what:their-errands}”, if you have an hour. You will be told every connection.",
    tunnel: "Found no road to {where:their-tunnel}, and went underneath.",
    ghost: "Called at {where:their-ghost} for {what:their-ghost}, and got a signature.",
    inspector: "Ran into the Inspector in {where:their-meeting}, and told him of a better train.",
    loss: "Post still comes for {what:their-loss}, and is always sent on.",
    losses:
      "Has had to leave {what:their-losses} and {what:their-loss} behind, and does not like to be a piece short.",
  },
  registrar: {
    opening: [
      not(BRIK_COLLECTED),
      "{them} was kept waiting by this office, and has never once referred to it. She has found eleven errors in this reference. I have let them stand, to give pleasure.",
      "{them} came to us as packaging, and has found eleven errors in this reference. I have let them stand, to give pleasure.",
    ],
    errand: "Her report on “{what:their-errands}” is longer than the thing itself, and better.",
    tunnel: "She is the only person I know to have got out, and then dug back in, at {where:their-tunnel}.",
    ghost: "She went to {where:their-ghost} about {what:their-ghost}, by bus.",
    inspector: "She and the Inspector met in {where:their-meeting}, and each pretended to be reading.",
    loss: "She was for a time {what:their-loss}, and says that it was a rest.",
    losses:
      "She has outlived {what:their-losses} and {what:their-loss}, and does not think that either was sound.",
  },
};

function byCharacter(linesOf: (reference: Reference) => Passage[]): Passage[] {
  return Object.entries(REFERENCES).flatMap(([character, lines]) =>
    linesOf(lines).map((line) => provided({ condition: "read-for", character }, line)),
  );
}

export const reference: StoryCard = card(
  "reference",
  "A reference for {them}",
  PYM,
  [
    byCharacter(({ opening: [when, text, otherwise] }) => [only(when, text), otherwise]),
    byCharacter(({ errand }) => [errand]),
    byCharacter(({ tunnel, ghost, inspector }) => [tunnel, ghost, inspector]),
    byCharacter(({ loss, losses }) => [only(remembers("their-loss", 2), losses), loss]),
  ],
  { each: "veteran" },
);
