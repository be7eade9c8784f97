import { editionOf, forEdition } from "@feverline/rules/campaign/editions";
import { outlineOf } from "@feverline/rules/campaign/outline";
import {
  type Likeness,
  monthSubject,
  ruleSubject,
  type Subject,
  speakerSubject,
} from "@feverline/rules/campaign/pictures";
import type { Campaign, ToldCard } from "@feverline/rules/campaign/record";
import { campaignNamed } from "../campaigns.ts";
import { longYearArt } from "../long-year/art/art.ts";
import { paperGhostsArt } from "../paper-ghosts/art/art.ts";
import type { Art } from "./pen.ts";

/** One for each edition. It is kept beside the stories, so that a picture can be redrawn when its story is frozen. */
export const ART: Record<string, readonly Art[]> = {
  "long-year": longYearArt,
  "paper-ghosts": paperGhostsArt,
};

/** The cards that a group has read. A record is one. */
export interface Opened {
  game: string;
  campaign: Pick<Campaign, "edition" | "roster">;
  journal: readonly ToldCard[];
}

/**
 * `written` is the speaker as the story has it, and `told` as it was read out. Only the first chooses a portrait,
 * so that a group cannot unseal one by naming a character after its sitter.
 */
export function likenessOf(
  { speakers }: Art,
  written: string,
  told: string,
  roster: Campaign["roster"],
): Likeness | undefined {
  if (!written.startsWith("{")) return speakers[written.replace(/,.*/, "")];
  const character =
    /^\{character:([\w-]+)\}/.exec(written)?.[1] ?? roster.find(({ name }) => name === told)?.id;
  return character === undefined ? undefined : { character };
}

/** C5: a month's picture opens with its briefing, a diagram with its amendment, and a portrait with a speech. */
export function galleryOf({ game, campaign, journal }: Opened): Map<Subject, Likeness> {
  const edition = editionOf(campaign);
  const { story } = forEdition(campaignNamed(game).editions, edition);
  const art = forEdition(ART[game] ?? [], edition);
  const speakers = new Map(outlineOf(story).cards.map(({ item }) => [item.id, item.speaker]));
  const gallery = new Map<Subject, Likeness>();
  const hang = (subject: Subject, likeness: Likeness | undefined): unknown =>
    likeness && gallery.set(subject, likeness);

  for (const { id, kind, speaker } of journal) {
    if (kind === "amendment") hang(ruleSubject(id), art.rules[id]);
    const month = story.months.findIndex(({ briefing }) => briefing.id === id);
    if (kind === "briefing") hang(monthSubject(month + 1), art.months[month]);
    const written = speakers.get(id);
    if (speaker && written) hang(speakerSubject(speaker), likenessOf(art, written, speaker, campaign.roster));
  }
  return gallery;
}
