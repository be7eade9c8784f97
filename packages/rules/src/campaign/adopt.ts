import { clone } from "../engine/clone.ts";
import { seedRng } from "../engine/random.ts";
import { misfit, type Narrator } from "./narrator.ts";
import { type Campaign, type CampaignRecord, MONTHS, TRIES_PER_MONTH } from "./record.ts";

/** A record without what is concealed, which its own players may therefore hold. */
export type PortableRecord<W = unknown> = Omit<CampaignRecord<W>, "concealed">;

/** Says what the campaign names that its story lacks, if anything. */
export function strangerIn({ game, story }: Narrator, campaign: Campaign): string | undefined {
  const ids = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
  const lists: [string, readonly string[], readonly string[]][] = [
    ["event", [...campaign.events, ...campaign.funded], game.inventory.events],
    ["character", ids(campaign.roster), game.inventory.characters],
    ["amendment", ids(campaign.amendments), ids(story.amendments)],
    ["file", campaign.files, ids(story.files)],
    ["crate", campaign.crates, ids(story.crates)],
    ["reserve card", campaign.reserve, ids(story.reserve)],
    ["story card", campaign.bookmark === null ? [] : [campaign.bookmark], ids(story.deck)],
  ];
  for (const [noun, used, known] of lists) {
    const stranger = used.find((id) => !known.includes(id));
    if (stranger !== undefined) return `it names the ${noun} "${stranger}", which this story does not have`;
  }
  return undefined;
}

/** C1: the results must lead, game by game, to where the campaign says it stands. */
function calendarFault({ game }: Narrator, { campaign, calendar }: PortableRecord): string | undefined {
  let month = 1;
  let attempt = 1;
  for (const [index, result] of campaign.results.entries()) {
    if (result.month !== month || result.attempt !== attempt) return `game ${index + 1} is out of order`;
    const closes = attempt === TRIES_PER_MONTH || game.verdict(result).advance;
    month += closes ? 1 : 0;
    attempt = closes ? 1 : attempt + 1;
  }
  const arrives = campaign.ending ? month > MONTHS : month === campaign.month && attempt === campaign.attempt;
  if (!arrives) return "its month does not follow from its results";
  const entered = calendar.filter(({ kind }) => kind === "game").length;
  return entered === campaign.results.length ? undefined : "its calendar and its results disagree";
}

function annalsFault({ game }: Narrator, { annals = [], results }: Campaign): string | undefined {
  const stray = annals.findIndex(
    (annal) =>
      annal.game >= results.length || (annal.city !== null && !game.inventory.cities.includes(annal.city)),
  );
  return stray < 0
    ? undefined
    : `entry ${stray + 1} of its annals names a game or a city that it does not have`;
}

function fundingFault({ game }: Narrator, { funding }: Campaign): string | undefined {
  const { min, max } = game.funding;
  return funding < min || funding > max ? `its funding is not between ${min} and ${max}` : undefined;
}

/** Checks a record from outside against the story, and deals what is concealed again. */
export function adopt(narrator: Narrator, portable: PortableRecord, seed: string): CampaignRecord {
  const { campaign, marks } = portable;
  const fault =
    strangerIn(narrator, campaign) ??
    calendarFault(narrator, portable) ??
    annalsFault(narrator, campaign) ??
    fundingFault(narrator, campaign);
  if (fault) throw misfit(fault);
  return { ...clone(portable), concealed: narrator.game.conceal?.(marks, seedRng(seed)) ?? null };
}
