import { describe, expect, test } from "vitest";
import { latestRecord } from "../groups/campaign-records.ts";
import { playToTheEnd } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { sitDown } from "../testing/toy-campaign.ts";
import { campaignInMidGame, engineOf } from "../testing/year.ts";
import { seal } from "./envelope.ts";

const site = new Site();

test.each(["long-year", "paper-ghosts"])(
  "a campaign of %s is exported as of its last finished game, and plays on under new ids",
  async (game) => {
    const node = await site.start();
    const { id, people } = await campaignInMidGame(node, game);
    const [ann, ben] = people;
    const original = await ann.api("getCampaign", { campaignId: id });
    await expect(ben.api("exportCampaign", { campaignId: id })).rejects.toMatchObject({ code: "forbidden" });
    const { file } = await ann.api("exportCampaign", { campaignId: id });
    for (const secret of [
      id,
      ann.id,
      ben.id,
      ...Object.values(original.invitations),
      '"tracks"',
      '"authors"',
      '"rng"',
    ]) {
      expect(file).not.toContain(secret);
    }

    const cy = await site.person(node, "Cy");
    const copy = await cy.api("importCampaign", { file: `\uFEFF${file.replaceAll("\n", "\r\n")}` });
    expect(copy.record).toEqual(original.record);
    expect(copy).toMatchObject({
      name: original.name,
      host: { name: "Cy" },
      currentTableId: null,
      games: [null],
    });
    expect(copy.invitations.play).not.toBe(original.invitations.play);

    const { marks, concealed } = await latestRecord(node.services.db, copy.id);
    const tracks = Object.values(concealed?.tracks ?? {});
    expect(tracks.map((track) => track.length)).toEqual(
      (marks.aliases ?? []).map((alias) => alias.concealed),
    );
    expect(tracks.length > 0).toBe(game === "paper-ghosts");
    expect(concealed?.authors?.length).toBe(game === "paper-ghosts" ? 2 : undefined);

    const di = await site.guest(node, "Di", copy.invitations.play);
    await playToTheEnd((await sitDown(copy.id, [cy, di])).sockets, engineOf(game));
    expect((await cy.api("getCampaign", { campaignId: copy.id })).record.campaign.results).toHaveLength(2);
  },
);

test("a campaign is imported though its host's name is as long as a name can be, and numbered", async () => {
  const ann = await site.person(await site.start(), "Ann");
  const { id } = await ann.api("createCampaign", { game: "long-year", name: "Ours" });
  const { content } = JSON.parse((await ann.api("exportCampaign", { campaignId: id })).file);
  const file = seal("campaign", { ...content, host: `${"A".repeat(40)} (2)` });
  expect((await ann.api("importCampaign", { file })).name).toBe("Ours");
});

describe("an import is refused whole, with its cause", () => {
  const resealed = (change) => (file) => {
    const { content } = JSON.parse(file);
    change(content.record);
    return seal("campaign", content);
  };

  test.each([
    ["cut short", (file) => file.slice(0, file.length / 2), /cut short/],
    ["empty", () => "", /not a Feverline export/],
    ["foreign", () => '{"name": "a package"}', /not a Feverline export/],
    ["a backup", () => '{"feverline":"backup","format":1}\n{}', /Use restore/],
    ["edited", (file) => file.replace('"funding": 4', '"funding": 9'), /checksum/],
    ["too new", (file) => file.replace('"format": 1', '"format": 2'), /newer Feverline/],
    ["too new inside", resealed((record) => Object.assign(record, { format: 99 })), /newer Feverline/],
    [
      "of a later edition",
      resealed(({ campaign }) => Object.assign(campaign, { edition: 99, novelty: 1 })),
      /newer Feverline/,
    ],
    ["too large", (file) => file + " ".repeat(2.1 * 2 ** 20), /too large/],
    [
      "in too many parts",
      resealed((record) => Object.assign(record, { journal: Array(60_000).fill({}) })),
      /too many parts/,
    ],
    ["far too large", () => "x".repeat(5 * 2 ** 20), /too large|cannot be reached/],
    [
      "off the map",
      resealed(({ marks }) => marks.startingLabs.push("narnia")),
      /marks.startingLabs.1: is not a city/,
    ],
    [
      "out of its calendar",
      resealed(({ campaign }) => Object.assign(campaign, { month: 9 })),
      /does not follow/,
    ],
    ["of another story", resealed(({ campaign }) => campaign.files.push("x")), /the file "x"/],
    [
      "of another game",
      resealed(({ marks }) => Object.assign(marks.standingEvents, { kyiv: "x" })),
      /kyiv: is not part of/,
    ],
    [
      "unplayable",
      resealed(({ marks }) => Object.assign(marks.sheets, { archivist: { scars: ["drive"], upgrades: [] } })),
      /cannot be set up/,
    ],
  ])("%s", async (_kind, spoil, cause) => {
    const ann = await site.person(await site.start(), "Ann");
    const { id } = await ann.api("createCampaign", { game: "long-year" });
    const { file } = await ann.api("exportCampaign", { campaignId: id });
    await expect(ann.api("importCampaign", { file: spoil(file) })).rejects.toThrow(cause);
    expect((await ann.api("myCampaigns", {})).campaigns).toHaveLength(1);
  });
});
