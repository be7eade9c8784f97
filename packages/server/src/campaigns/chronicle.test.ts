import { join } from "node:path";
import { LIMITS } from "@feverline/protocol/limits";
import { awaited } from "@feverline/rules/engine/game";
import { mystery } from "@feverline/stories/paper-ghosts/edition-2/mystery";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { seal } from "../archive/envelope.ts";
import { loadCampaigns } from "../groups/campaign-store.ts";
import { insertChronicleNotes } from "../groups/chronicle-notes.ts";
import { chroniclePages } from "../groups/chronicle-pages.ts";
import { playToTheEnd, playUntil } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { sitDown } from "../testing/toy-campaign.ts";
import { engineOf } from "../testing/year.ts";

const site = new Site();
const MARKUP = `<img src=x onerror=alert(1)>'); drop table campaigns; --\n{{name}} 👩‍🔬`;

async function group(node, game = "long-year") {
  const ann = await site.person(node, "Ann");
  const options = { windowSeconds: 60, hands: "private" };
  const { id: campaignId, invitations } = await ann.api("createCampaign", { game, options });
  const ben = await site.guest(node, "Ben", invitations.play);
  return { ann, ben, campaignId, invitations };
}

function refusal(request) {
  return request.then(
    () => "accepted",
    ({ code }) => code,
  );
}

test("notes written at once are all kept, a repeated one once, and an edit never overwrites one that it has not seen", async () => {
  const { ann, ben, campaignId } = await group(await site.start());
  const at = { campaignId, noteId: "anns" };
  await Promise.all([
    ann.api("addChronicleNote", { ...at, game: null, text: MARKUP }),
    ann.api("addChronicleNote", { ...at, game: null, text: MARKUP }),
    ben.api("addChronicleNote", { campaignId, noteId: "bens", game: null, text: "Mine" }),
  ]);
  const { notes } = await ben.api("getChronicleNotes", { campaignId });
  expect(notes.map(({ author, text }) => [author, text]).sort()).toEqual([
    ["Ann", MARKUP],
    ["Ben", "Mine"],
  ]);

  const edit = (text) => refusal(ann.api("editChronicleNote", { ...at, text, revision: 1 }));
  const answers = await Promise.all(["On the phone", "On the laptop"].map(edit));
  expect(answers.toSorted()).toEqual(["accepted", "conflict"]);
  const text = answers[0] === "accepted" ? "On the phone" : "On the laptop";
  expect(await edit(text)).toBe("accepted");
  expect((await ann.api("getChronicleNotes", { campaignId })).notes).toContainEqual(
    expect.objectContaining({ id: "anns", text, revision: 2 }),
  );
});

test("members read the chronicle, players write in it, and only a note's writer changes it, though the host may remove it", async () => {
  const node = await site.start();
  const { ann, ben, campaignId, invitations } = await group(node);
  const [player, watcher] = [
    await site.guest(node, "Cy", invitations.play),
    await site.guest(node, "Di", invitations.watch),
  ];
  const stranger = await site.person(node, "Eve");
  const at = { campaignId, noteId: "bens" };
  const answers = (people, route, input) => Promise.all(people.map((one) => refusal(one.api(route, input))));
  await ben.api("addChronicleNote", { ...at, game: null, text: "Mine" });

  for (const route of ["getChronicle", "getChronicleNotes"])
    expect(await answers([watcher, stranger], route, { campaignId })).toEqual(["accepted", "forbidden"]);
  expect(
    await answers([ann, watcher, stranger], "addChronicleNote", { ...at, game: null, text: "Ours" }),
  ).toEqual(["conflict", "forbidden", "forbidden"]);
  expect(await answers([ann, player], "editChronicleNote", { ...at, text: "Ours", revision: 1 })).toEqual([
    "forbidden",
    "forbidden",
  ]);
  expect(await answers([player, watcher], "removeChronicleNote", at)).toEqual(["forbidden", "forbidden"]);
  expect((await watcher.api("getChronicleNotes", { campaignId })).notes).toMatchObject([{ text: "Mine" }]);

  expect(await ann.api("removeChronicleNote", at)).toEqual({ notes: [] });
  expect(await ben.api("removeChronicleNote", at)).toEqual({ notes: [] });
  expect(await answers([ben], "editChronicleNote", { ...at, text: "Hm", revision: 1 })).toEqual([
    "not-found",
  ]);
});

test("a note that is empty, too long, too many, too fast or on an unplayed game is refused", async () => {
  const node = await site.start({ remarksPerMinute: 2 });
  const { ann, campaignId } = await group(node);
  const add = (more) =>
    ann.api("addChronicleNote", { campaignId, noteId: "new", game: null, text: "Hm", ...more });
  for (const text of [" ", "a\u0000b", "m".repeat(LIMITS.chronicleNoteLength + 1)])
    expect(await refusal(add({ text }))).toBe("malformed");
  expect(await refusal(add({ game: 0 }))).toBe("not-found");

  const note = { game: null, authorId: null, author: "Ann", text: "Hm", revision: 1 };
  const writtenAt = new Date().toISOString();
  const notes = [...Array(LIMITS.notes).keys()].map((n) => ({ ...note, writtenAt, id: `${n}` }));
  await insertChronicleNotes(node.services.db, campaignId, notes);
  await expect(add()).rejects.toThrow("Remove one first");
  expect(await refusal(add())).toBe("too-fast");
});

test("an export carries the chronicle, one without it gives only the last map, and one with a broken chronicle is refused", async () => {
  const node = await site.start();
  const { ann, ben, campaignId } = await group(node);
  const lastTurns = [];
  for (const _game of [0, 1]) {
    const { sockets } = await sitDown(campaignId, [ann, ben]);
    await playToTheEnd(sockets, engineOf("long-year"));
    lastTurns.push(sockets[0].view.turn);
  }
  const { notes } = await ben.api("addChronicleNote", { campaignId, noteId: "one", game: 1, text: MARKUP });
  const { file } = await ann.api("exportCampaign", { campaignId });
  const chronicle = await ben.api("getChronicle", { campaignId });
  const { record } = await ann.api("getCampaign", { campaignId });
  expect(chronicle.opening.panic).toEqual({});
  expect(chronicle.pages[1].marks).toEqual(record.marks);
  expect(chronicle.pages[0].marks).not.toEqual(record.marks);
  expect(chronicle.pages.map(({ account }) => account.pressure.length - 1)).toEqual(lastTurns);
  expect(chronicle.pages.map(({ account }) => account.cast)).toEqual(
    record.campaign.results.map(({ cast }) => cast),
  );

  async function imported(change) {
    const { content } = JSON.parse(file);
    change(content);
    return { campaignId: (await ben.api("importCampaign", { file: seal("campaign", content) })).id };
  }
  expect(file).not.toContain(ben.id);
  const copy = await imported(() => undefined);
  expect(await ben.api("getChronicle", copy)).toEqual(chronicle);
  expect(await ben.api("getChronicleNotes", copy)).toEqual({ notes: [{ ...notes[0], authorId: null }] });

  const older = await imported((content) => delete content.chronicle);
  expect((await ben.api("getChronicle", older)).pages).toEqual([
    null,
    { marks: record.marks, account: null },
  ]);

  for (const [spoil, place] of [
    [({ pages }) => pages.pop(), "chronicle.pages"],
    [({ pages }) => Object.assign(pages[0].marks.panic, { atlantis: 1 }), "chronicle.pages.0.marks"],
    [({ notes }) => Object.assign(notes[0], { game: 2 }), "chronicle.notes.0"],
    [({ notes }) => notes.push(notes[0]), "chronicle.notes"],
  ])
    await expect(imported(({ chronicle }) => spoil(chronicle))).rejects.toThrow(place);
});

test("the campaigns that the first release stored have their turning points, whenever their matches can be read", async () => {
  await site.restore(join(import.meta.dirname, "../archive/fixtures/schema-0003/backup.jsonl.gz"));
  const { services } = await site.start();
  const campaigns = await loadCampaigns(services.db, sql`true`);
  expect(campaigns.map(({ game }) => game).sort()).toEqual(["long-year", "paper-ghosts"]);
  await sql`update commands set patch = '!' || patch`.execute(services.db);
  expect(await chroniclePages(services, campaigns[0])).toEqual([
    { marks: expect.any(Object), account: null },
  ]);
  await sql`update commands set patch = substr(patch, 2)`.execute(services.db);
  for (const campaign of campaigns) {
    const [{ account }] = await chroniclePages(services, campaign);
    expect(account.cast).toHaveLength(2);
    expect(account.points.map(({ kind }) => kind)).toContain(
      campaign.game === "long-year" ? "outbreak" : "incident",
    );
  }
});

/** Answers all that comes before the first turn, so that a test can change what was dealt. */
function dealtOut(engine, setup) {
  const { state, events } = engine.setup({ ...setup, seed: "a fixed deal" });
  while (state.turn === 0) {
    const [seat] = awaited(state);
    const [answer] = engine.legal(engine.view(state, { seats: [seat] }), seat);
    events.push(...engine.advance(state, seat, answer).events);
  }
  return { state, events };
}

/** Other hands, other authors, and another order for the cover that lies past the first few spaces. */
function changeSecrets(state): void {
  const others = state.playerDeck.toReversed().filter((card) => state.threatDeck.includes(card));
  const hands = state.seats.flatMap(({ hand }) =>
    hand.filter((card) => !state.campaign.funded.includes(card)),
  );
  const swapped = (card) => others[hands.indexOf(card)] ?? hands[others.indexOf(card)] ?? card;
  state.playerDeck = state.playerDeck.map(swapped);
  for (const seat of state.seats) seat.hand = seat.hand.map(swapped);
  state.authors = state.authors.map((id) => {
    const { capital } = mystery.suspects.find((suspect) => suspect.id === id);
    return mystery.suspects.find((suspect) => suspect.capital === capital && suspect.id !== id).id;
  });
  for (const cover of state.cover) cover.push(...cover.splice(3).reverse());
}

test("C5: the chronicle is the same whatever the hands, the cover and the authors, and has nothing of a game in play", async () => {
  const engine = engineOf("paper-ghosts");
  async function chronicled(change) {
    let secrets: string[] | undefined;
    const node = await site.start({
      deal({ setup }) {
        const first = dealtOut(engine, setup);
        change(first.state);
        const { authors, seats, cover } = first.state;
        secrets ??= [authors, cover, ...seats.map(({ hand }) => hand)].map(String);
        return first;
      },
    });
    const { ann, ben, campaignId } = await group(node, "paper-ghosts");
    await playToTheEnd((await sitDown(campaignId, [ann, ben])).sockets, engine);
    const chronicle = await ann.api("getChronicle", { campaignId });
    const { sockets } = await sitDown(campaignId, [ann, ben]);
    await playUntil(sockets, () => sockets[0].view.turn > 1, engine);
    expect(await ben.api("getChronicle", { campaignId })).toEqual(chronicle);
    return { chronicle, secrets };
  }
  const [one, other] = [await chronicled(() => undefined), await chronicled(changeSecrets)];
  expect(one.secrets.filter((secret, place) => secret === other.secrets[place])).toEqual([]);
  expect(one.chronicle.pages[0].account.points).not.toEqual([]);
  expect(other.chronicle).toEqual(one.chronicle);
});
