import { textsOf } from "@feverline/rules/campaign/outline";
import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { expect, test } from "vitest";
import { playToTheEnd } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { sitDown } from "../testing/toy-campaign.ts";

const site = new Site();

/** Everything in a story that has a text, wherever it is nested. */
function cardsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [
    ...(value.id && (value.text || value.passages) ? [value] : []),
    ...Object.values(value).flatMap(cardsIn),
  ];
}

/** The longest stretch of each of a card's paragraphs that is sent as written, as it looks inside JSON. */
function passagesOf({ text, passages, rule }) {
  return textsOf({ text, passages, rule }).map((paragraph) => {
    const stretches = paragraph.split(/\{[^}]*\}/).sort((a, b) => b.length - a.length);
    return JSON.stringify(stretches[0]).slice(1, -1);
  });
}

test.each(CAMPAIGNS.flatMap((rules) => rules.editions.map((_, index) => [rules.id, index + 1, rules])))(
  "C5: in a whole game of %s, edition %i, no message holds story text that the group has not opened",
  async (game, edition, { engine, editions }) => {
    const deal = ({ setup }) => engine.setup({ ...setup, seed: "a fixed deal" });
    const node = await site.start({ deal });
    const ann = await site.person(node, "Ann");
    const created = await ann.api("createCampaign", { game, edition, options: { windowSeconds: 60 } });
    const ben = await site.guest(node, "Ben", created.invitations.play);
    const { table, sockets } = await sitDown(created.id, [ann, ben]);
    await playToTheEnd(sockets, engine);
    const campaign = await ann.api("getCampaign", { campaignId: created.id });
    const replay = await ann.api("getReplay", { tableId: table.id });
    const chronicle = await ann.api("getChronicle", { campaignId: created.id });
    const sent = JSON.stringify([
      created,
      campaign,
      chronicle,
      replay,
      sockets.map(({ received }) => received),
    ]);

    const { journal, campaign: standing } = campaign.record;
    const { story } = editions[edition - 1];
    const opened = new Set([...journal, ...standing.amendments].map(({ id }) => id));
    const isOpen = (card) => opened.has(card.id) || story.months[0].objectives.includes(card);
    const cards = cardsIn(story);
    const open = cards.filter(isOpen).flatMap(passagesOf);
    const sealed = cards.filter((card) => !isOpen(card)).flatMap(passagesOf);

    expect(campaign.games).toEqual([table.id]);
    expect(passagesOf(story.months[0].briefing).filter((passage) => sent.includes(passage))).not.toEqual([]);
    expect(sealed.length).toBeGreaterThan(100);
    // Later months may repeat the words of one of January's objectives.
    expect(
      sealed.filter((passage) => sent.includes(passage) && !open.some((text) => text.includes(passage))),
    ).toEqual([]);
  },
);
