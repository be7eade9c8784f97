import { MONTHS } from "@feverline/rules/campaign/record";
import type { CampaignGroup } from "./group.ts";

interface Pairing<O> {
  /** A group that has yet to play. Each must vote as the others do. */
  newGroup(): CampaignGroup<O>;
  good: O;
  bad: O;
  /** What of a dealt table counts as its set-up, besides its objectives and the amendments in force. */
  setUpOf?(state): unknown;
}

/** Each month's first table, in a year that goes well in every month but one. Funding is held level. */
function setUps<O>({ newGroup, good, bad, setUpOf }: Pairing<O>, badMonth?: number): string[] {
  const group = newGroup();
  const { funding } = group.record.campaign;
  const tables: string[] = [];
  while (!group.record.campaign.ending) {
    const { month, attempt } = Object.assign(group.record.campaign, { funding });
    const { state } = group.sit(2, {}, `${month}/${attempt}`).goOn();
    const amendments = state.campaign.amendments.flatMap(({ id, inForce }) => (inForce ? id : []));
    const objectives = state.objectives.map(({ id, text, goal, task }) => [id, text, goal, task]);
    if (attempt === 1)
      tables.push(JSON.stringify([objectives, state.required, amendments, setUpOf?.(state)]));
    group.end(month === badMonth ? bad : good).close();
  }
  return tables;
}

/** Of the first ten months, those whose result changes a set-up or an objective two or more months later. */
export function monthsThatLast<O>(pairing: Pairing<O>): number[] {
  const usual = setUps(pairing);
  return Array.from({ length: MONTHS - 2 }, (_, index) => index + 1).filter((month) =>
    setUps(pairing, month).some((table, index) => index + 1 >= month + 2 && table !== usual[index]),
  );
}
