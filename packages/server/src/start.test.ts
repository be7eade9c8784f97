import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { StartupError } from "./basics/problems.ts";
import { startServer } from "./start.ts";
import { lockFolder } from "./storage/embedded/folder-lock.ts";
import { migrate } from "./storage/migrate.ts";
import { scratchFolder } from "./testing/scratch.ts";
import { Site } from "./testing/site.ts";

const site = new Site();

async function complaint(starting) {
  const error = await starting.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).not.toContain("\n");
  return error.message;
}

test("a busy port is named in one line", async () => {
  const { port, url } = await site.start();
  expect(await complaint(site.start({ port }))).toContain(`Port ${port} is already in use`);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test("an unreachable database is named in one line, without its password", async () => {
  const rude = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(rude, "listening");
  onTestFinished(() => rude.close());
  const databaseUrl = `postgres://ann:hunter2@127.0.0.1:${rude.address().port}/game`;
  const message = await complaint(startServer({ port: 0, databaseUrl, logLevel: "silent" }));
  expect(message).toMatch(/database.*cannot be reached/);
  expect(message).not.toContain("hunter2");
});

test.each(["short", "long".repeat(40)])("a data folder in use is named in one line (%#)", async (name) => {
  const dataDir = join(scratchFolder(), name);
  await mkdir(dataDir);
  const unlock = await lockFolder(dataDir);
  expect(await complaint(startServer({ port: 0, dataDir }))).toContain(`${dataDir} is in use`);
  await unlock();
  await (await lockFolder(dataDir))();
});

test("a killed process leaves no lock stuck", async () => {
  const dataDir = scratchFolder();
  const script = 'require("node:net").createServer().listen(process.argv[1], () => console.log("locked"))';
  const holder = spawn(process.execPath, ["-e", script, join(dataDir, "lock-00000000.sock")]);
  await once(holder.stdout, "data");
  await expect(lockFolder(dataDir)).rejects.toThrow("in use");
  holder.kill("SIGKILL");
  await once(holder, "exit");
  await (await lockFolder(dataDir))();
});

test("an older server refuses a newer database", async () => {
  const { db } = (await site.start()).services;
  await sql`insert into kysely_migration values ('9999-future', '2999')`.execute(db);
  const message = await complaint(migrate(db)).finally(() =>
    sql`delete from kysely_migration where name = '9999-future'`.execute(db),
  );
  expect(message).toContain("newer Feverline");
});

test("the client is served for any page, and no file outside it is", async () => {
  const root = scratchFolder();
  const clientDir = join(root, "client");
  await mkdir(join(clientDir, "assets"), { recursive: true });
  await writeFile(join(root, "secret.txt"), "secret");
  await writeFile(join(clientDir, "index.html"), "page");
  await writeFile(join(clientDir, "assets/app.js"), "script");
  const { port } = await site.start({ clientDir });
  const read = async (path) => {
    const [response] = await once(get({ host: "127.0.0.1", port, path }), "response");
    return [response.statusCode, (await response.toArray()).join("")];
  };
  expect(await read("/tables/abc")).toEqual([200, "page"]);
  expect(await read("/assets/app.js")).toEqual([200, "script"]);
  expect((await read("/assets/old.js"))[0]).toBe(404);
  expect(await read("/../secret.txt")).toEqual([200, "page"]);
  expect(await read("/%2e%2e/secret.txt")).toEqual([200, "page"]);
});
