import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { TLSSocket } from "node:tls";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { startServer } from "../start.ts";
import { createPostgresDatabase, POSTGRES_URL } from "../testing/database.ts";
import { dealt, TO_ATLANTA, TO_HALIFAX } from "../testing/play.ts";
import { Relay } from "../testing/relay.ts";
import { Site } from "../testing/site.ts";
import { countNodes } from "./bus.ts";

const PATIENTLY = { timeout: 60_000 };
const WAIT_MS = 3000;

describe.runIf(POSTGRES_URL)("on Postgres", () => {
  const site = new Site();

  async function newDatabase() {
    const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
    onTestFinished(drop);
    return url;
  }

  async function start(databaseUrl, settings = {}) {
    const usual = { port: 0, logLevel: "silent", databaseWaitMs: WAIT_MS, sweepMs: 200, deal: dealt() };
    const node = await startServer({ ...usual, databaseUrl, ...settings });
    let stopping: Promise<void>;
    const stop = () => (stopping ??= node.stop());
    onTestFinished(stop);
    return { ...node, stop };
  }

  async function playingThroughRelay(settings = {}) {
    const url = await newDatabase();
    const relay = await Relay.open(url);
    onTestFinished(() => relay.close());
    const node = await start(relay.url, settings);
    return { url, relay, node, ...(await site.playing(node)) };
  }

  const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;
  const texts = (socket) => socket.heard("chat").map(({ payload }) => payload.text);

  test.each(["silent", "cut"])(
    "a command whose answer is lost (%s) fails, and its retry applies it once",
    async (fate) => {
      const { relay, sockets } = await playingThroughRelay();
      const order = { id: "once", stateId: 0 };
      void relay.loseAnswerTo(/halifax/, fate);
      expect(await sockets[0].command(0, TO_HALIFAX, order)).toMatchObject({
        error: { code: "unavailable" },
      });
      expect(await sockets[0].command(0, TO_HALIFAX, order)).toEqual({ ok: true, stateID: 1 });
      await sockets[0].play(0, TO_ATLANTA);
      await sockets[1].reach(2);
    },
  );

  test("while Postgres is frozen the players are told and the health check fails; then play resumes", async () => {
    const { relay, node, sockets } = await playingThroughRelay();
    relay.freeze(true);
    const order = { id: "once", stateId: 0 };
    const [answer, status] = await Promise.all([sockets[0].command(0, TO_HALIFAX, order), health(node)]);
    expect([answer.error.code, status]).toEqual(["unavailable", 503]);
    await sockets[1].until(() => sockets[1].heard("outage").length > 0);
    relay.freeze(false);
    await expect
      .poll(() => sockets[0].command(0, TO_HALIFAX, order), PATIENTLY)
      .toEqual({ ok: true, stateID: 1 });
    expect(await health(node)).toBe(200);
  });

  test("a Postgres that turns connections away, for whatever reason, is an outage", async () => {
    const { url, relay, node, sockets } = await playingThroughRelay();
    const { db } = (await site.start()).services;
    await sql`alter database ${sql.id(new URL(url).pathname.slice(1))} allow_connections false`.execute(db);
    relay.silence();
    await expect.poll(() => health(node), PATIENTLY).toBe(503);
    await sockets[0].until(() => sockets[0].heard("outage").length > 0);
    const answer = async () => (await sockets[0].command(0, TO_HALIFAX)).error.code;
    expect([await answer(), await answer(), await answer()]).toEqual(Array(3).fill("unavailable"));
  });

  test("a transaction on a connection that went silent does not keep its table locked", async () => {
    const { relay, table, ann } = await playingThroughRelay();
    const rename = () => ann.api("updateTable", { tableId: table.id, name: "Renamed" });
    void relay.loseAnswerTo(/update "tables"/, "silent");
    await expect(rename()).rejects.toMatchObject({ code: "unavailable" });
    expect((await rename()).name).toBe("Renamed");
  });

  test("a server stops though Postgres is frozen", async () => {
    const { relay, node } = await playingThroughRelay();
    relay.freeze(true);
    await node.stop();
    await expect(health(node)).rejects.toThrow();
  });

  test("a migration or a restore may take longer than any other statement", async () => {
    const { db, patient } = (await start(await newDatabase())).services.database;
    const slow = sql`select pg_sleep(${WAIT_MS / 1000 + 0.5}), 1 as done`;
    const [usual, long] = await Promise.allSettled([slow.execute(db), slow.execute(patient)]);
    expect([usual.status, long.value?.rows[0].done]).toEqual(["rejected", 1]);
  });

  test("a chat message whose insert's answer is lost is delivered, once", async () => {
    const { relay, table, sockets } = await playingThroughRelay();
    const say = (text) => sockets[0].send("chat", table.id, { id: text, payload: { text } });
    void relay.loseAnswerTo(/lost-words/);
    expect(await say("lost-words")).toMatchObject({ error: { code: "unavailable" } });
    await expect.poll(() => texts(sockets[1]), PATIENTLY).toEqual(["lost-words"]);
    await say("lost-words");
    await say("next");
    await expect.poll(() => texts(sockets[1]), PATIENTLY).toEqual(["lost-words", "next"]);
  });

  test("a node that cannot listen still gets chat, and gets the standing routes once it can", async () => {
    const { url, relay, table, ann, sockets } = await playingThroughRelay();
    const elsewhere = await site.again(await start(url), ann).follow(table);
    relay.deafen(true);
    const route = { kind: "route", seat: 0, pawn: 0, cities: ["halifax"] };
    expect(await elsewhere.send("signal", table.id, route)).toEqual({ ok: true });
    await elsewhere.send("chat", table.id, { id: "a", payload: { text: "Anyone?" } });
    await expect.poll(() => texts(sockets[1]), PATIENTLY).toEqual(["Anyone?"]);
    relay.deafen(false);
    await expect.poll(() => sockets[1].heard("signal"), PATIENTLY).toContainEqual(route);
  });

  test("a listening connection that goes silent is replaced", async () => {
    const { url, relay, table, ann, sockets } = await playingThroughRelay();
    const elsewhere = await site.again(await start(url), ann).follow(table);
    relay.silence();
    const ping = async () => {
      await elsewhere.send("signal", table.id, { kind: "ping", seat: 0, city: "halifax" });
      return sockets[1].heard("signal").length;
    };
    await expect.poll(ping, { ...PATIENTLY, interval: 600 }).toBeGreaterThan(0);
  });

  test("two servers share one database, each in a schema of its own", async () => {
    const url = await newDatabase();
    const inSchema = `${url}?options=${encodeURIComponent("-c search_path=second")}`;
    const first = await start(url);
    await expect(start(inSchema)).rejects.toThrow("search_path");
    await sql`create schema second`.execute(first.services.db);
    const second = await start(inSchema);
    const { ann } = await site.playing(second);
    expect((await site.again(first, ann).api("getMe", {})).person).toBeNull();
    expect(await Promise.all([first, second].map(({ services }) => countNodes(services.db)))).toEqual([1, 1]);
  });

  test("sslmode=require takes a provider's own certificate, as psql does, and verify-full does not", async (context) => {
    const options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=database -keyout - -out -";
    const { stdout: pem, status } = spawnSync("openssl", options.split(" "));
    context.skip(status !== 0, "It needs openssl.");
    const url = new URL(await newDatabase());
    const target = { host: url.hostname, port: Number(url.port || 5432) };
    const provider = createServer((socket) =>
      socket.once("data", () => {
        socket.write("S");
        const near = new TLSSocket(socket, { isServer: true, key: pem, cert: pem });
        const far = connect(target);
        near.pipe(far).pipe(near);
        for (const [one, other] of [
          [near, far],
          [far, near],
        ])
          one.on("error", () => {}).on("close", () => other.destroy());
      }),
    );
    await once(provider.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void provider.close());
    url.host = `127.0.0.1:${provider.address().port}`;
    expect(await health(await start(`${url}?sslmode=require`))).toBe(200);
    await expect(start(`${url}?sslmode=verify-full`)).rejects.toThrow(/self.signed/);
  });
});
