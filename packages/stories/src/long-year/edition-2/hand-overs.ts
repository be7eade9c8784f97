import type { Condition, StoryCard, StoryObjective } from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";
import type { Order } from "@feverline/rules/long-year/traces";
import type { Strain } from "@feverline/rules/outbreak/strains";
import { all, remembers } from "../../writing.ts";
import { PIM, place, say } from "./chapter.ts";

const REGION = "noted-handed-over";

/** How each region's volunteers take each order. */
const ANSWERS: Record<Strain, Record<Order, string>> = {
  ember: {
    "worst-first":
      "The Americas have got hold of a baseball scoreboard and put every town on it. Whoever's top gets a bus full of nurses. They said not to take it wrongly but they'd always wondered why we didn't.",
    "door-to-door":
      "The Americas have given every block to whoever on it is nosiest. They've been waiting their whole lives. One of them's found two cases and a bigamist.",
    roadblocks:
      "The Americas have got the long-distance lorry drivers. When a town's about to go they all just park. You can't get a bicycle past, and they do a barbecue.",
  },
  rime: {
    "worst-first":
      "The North has formed a committee, and I thought oh no, but it meets for four minutes, standing up, outdoors. Then they all get on a train to wherever's worst.",
    "door-to-door":
      "The North's going round with the coal. You get a sack and a thermometer and you can't have one without the other. They take their boots off at every door, so it's slow, but they get asked in.",
    roadblocks:
      "The North has given it to the level-crossing keepers. They put the gates down and say there's a train coming. People wait for days. They're used to it.",
  },
  ochre: {
    "worst-first":
      "Africa and Arabia have put it in the hands of the market women, who knew which town was worst two days before we ever did. I asked how. They said from the price of lemons.",
    "door-to-door":
      "Africa and Arabia say you can't just knock, you have to ask after the whole family first, one by one. I said that must take ages. They said yes, and by the end you know who's ill.",
    roadblocks:
      "Africa and Arabia have sat a grandmother on a chair in the middle of every road. That's the whole system. It's been tested with an army lorry.",
  },
  sloe: {
    "worst-first":
      "The East has nine thousand people on scooters. They go to the worst place all together, like starlings, with the beds on the back. I heard them arrive somewhere and had to take my headphones off.",
    "door-to-door":
      "The East has got the lunch carriers, the ones who never lose a tin. Every house gets called on at noon. If yesterday's tin comes back full, they go in.",
    roadblocks:
      "The East says it's mostly islands, so it's just a matter of who's got the rope. When a place is about to go, every ferryman for fifty miles finds something wrong with his engine.",
  },
};

function ordered(order: string): Condition {
  return { condition: "subject", subject: REGION, about: order };
}

/** Read once the month's region and order have been chosen. */
export function orderTaken(month: string): StoryCard {
  const answers = Object.entries(ANSWERS).flatMap(([region, byOrder]) =>
    Object.entries(byOrder).map(([order, text]) =>
      say(all(place(REGION, { region: region as Strain }), ordered(order)), text),
    ),
  );
  return {
    id: `${month}-order`,
    title: "Over to {region:noted-handed-over}",
    speaker: PIM,
    when: remembers("handed-over"),
    text: "",
    passages: [answers],
    rule: "Shifts for the volunteers of {region:noted-handed-over}, from each epidemic to the next: {shifts:noted-handed-over}.",
  };
}

export const OWN_CURES: StoryObjective<Goal> = {
  id: "cures",
  title: "What is still ours",
  text: "Cure {own-strains}.",
  goal: { kind: "remaining-cures" },
};
