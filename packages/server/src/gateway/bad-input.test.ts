import fc from "fast-check";
import { expect, test } from "vitest";
import { dealt, storedState, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

test("any malformed message gets a coded error, and changes nothing", async () => {
  const node = await site.start({ deal: dealt() });
  const { table, sockets } = await site.playing(node);
  const junk = fc.sample(fc.array(fc.oneof(fc.jsonValue(), fc.constant(table.id)), { maxLength: 5 }), {
    seed: 1,
    numRuns: 60,
  });
  for (const args of junk) {
    for (const name of ["update", "chat", "signal", "constructor"]) {
      expect(await sockets[0].send(name, ...args)).toMatchObject({ ok: false, error: { code: "malformed" } });
    }
  }
  expect((await storedState(node, table.id)).stateId).toBe(0);
});

test("a command with any arguments at all is refused by the rules, and never breaks them", async () => {
  const { sockets } = await site.playing(await site.start({ deal: dealt() }));
  const value = fc.constantFrom(
    "__proto__",
    "constructor",
    "",
    -1,
    1.5,
    1e30,
    true,
    [],
    ["toString"],
    null,
    {},
  );
  const names = fc.constantFrom(
    "drive",
    "treat",
    "cure",
    "give",
    "play",
    "show",
    "hold",
    "__proto__",
    "toString",
  );
  const fields = fc.dictionary(
    fc.constantFrom("to", "card", "cards", "strain", "with", "event", "via"),
    value,
    { minKeys: 2 },
  );
  for (const [name, args] of fc.sample(fc.tuple(names, fields), { seed: 1, numRuns: 80 })) {
    const answer = await sockets[0].command(0, { do: name, ...args });
    expect(answer.ok).toBe(false);
    expect(answer.error.code).not.toBe("internal");
  }
});

test("an oversized message is refused, and a huge one closes only its own connection", async () => {
  const { table, sockets } = await site.playing(await site.start({ deal: dealt() }));
  const chat = (length) => [table.id, { id: "a", payload: "x".repeat(length) }];
  expect(await sockets[1].send("chat", ...chat(20_000))).toMatchObject({ error: { code: "too-large" } });
  await expect(sockets[1].send("chat", ...chat(1_000_000))).rejects.toThrow(/disconnected/);
  expect(await sockets[0].command(0, TO_HALIFAX)).toMatchObject({ ok: true });
});

test("a flood is refused, and holds up no other socket", async () => {
  const { sockets } = await site.playing(await site.start({ deal: dealt(), messagesPerSecond: 5 }));
  const answers = await Promise.all(Array.from({ length: 300 }, () => sockets[1].command(1, TO_HALIFAX)));
  expect(answers.map(({ error }) => error.code)).toContain("too-fast");
  expect(await sockets[0].command(0, TO_HALIFAX)).toMatchObject({ ok: true });
});

test("a socket commands only the table that it follows", async () => {
  const node = await site.start({ deal: dealt() });
  const [mine, theirs] = [await site.playing(node), await site.playing(node)];
  mine.sockets[0].table = theirs.table;
  expect(await mine.sockets[0].command(0, TO_HALIFAX)).toMatchObject({ error: { code: "forbidden" } });
});

test("a page of another site cannot use its visitor's cookie", async () => {
  const node = await site.start();
  const { table, ann } = await site.playing(node);
  const sync = (origin) => ann.connect("rapid-response", { origin }).send("sync", table.id, null, null);
  expect(await sync(node.url)).toMatchObject({ ok: true });
  expect(await sync("https://elsewhere.example")).toMatchObject({ error: { code: "forbidden" } });
  const headers = { cookie: ann.cookie, "content-type": "text/plain" };
  expect((await fetch(`${node.url}/api/me`, { method: "PUT", headers, body: '{"name":"X"}' })).status).toBe(
    400,
  );
});

test.each([
  ["{", 400, "malformed"],
  ["[1]", 400, "malformed"],
  ['{"name":"A","admin":true}', 400, "malformed"],
  ['{"__proto__":{"name":"A"}}', 400, "malformed"],
  [JSON.stringify({ name: "x".repeat(20_000) }), 413, "too-large"],
])("a bad request body gets a coded error (%#)", async (body, status, code) => {
  const { url } = await site.start();
  const response = await fetch(`${url}/api/me`, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body,
  });
  expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
});
