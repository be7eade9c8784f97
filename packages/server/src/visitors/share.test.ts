import { PassThrough } from "node:stream";
import { pino } from "pino";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { Share } from "./share.ts";
import { Visitors } from "./visitors.ts";

const MB = 2 ** 20;

test("when an address's connections hold too much between them, the fullest is closed", () => {
  const share = new Share(1000);
  const connections = Array.from({ length: 16 }, () => new PassThrough());
  connections.forEach((connection, index) => void share.buffer(connection, (index === 5 ? 3 : 2) * MB));
  expect(connections.flatMap(({ destroyed }, index) => (destroyed ? index : []))).toEqual([5]);
});

test("what has been sent no longer counts", () => {
  const [share, connection] = [new Share(1000), new PassThrough()];
  for (let answer = 0; answer < 20; answer++)
    for (const bytes of [5 * MB, -5 * MB]) share.buffer(connection, bytes);
  expect([connection.destroyed, share.isIdle]).toEqual([false, true]);
});

test("work is refused while too much is waiting, and taken again afterwards", async () => {
  const share = new Share(1000);
  const run = () => share.run({ connection: new PassThrough(), bytes: 20 * MB, job: async () => "done" });
  const first = run();
  await expect(run()).rejects.toMatchObject({ code: "too-fast" });
  expect([await first, await run()]).toEqual(["done", "done"]);
});

test("an address that is ahead of its rate is neither read nor served until it has rested", async () => {
  const share = new Share(1000);
  const steps = [];
  share.sockets.add({ pause: () => steps.push("pause"), resume: () => steps.push("resume") });
  share.spend(900);
  expect(steps).toEqual([]);
  share.spend(200);
  await share.run({ connection: new PassThrough(), bytes: 0, job: async () => steps.push("job") });
  expect(steps).toEqual(["pause", "resume", "job"]);
});

test("an address has only so many connections that ask for nothing", () => {
  const visitors = new Visitors({ ...DEFAULT_SETTINGS, socketsPerAddress: 1 }, pino({ level: "silent" }));
  const isAdmitted = (remoteAddress) => {
    const connection = Object.assign(new PassThrough(), { remoteAddress });
    visitors.admit(connection);
    return !connection.destroyed;
  };
  const addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"];
  expect(addresses.map(isAdmitted)).toEqual([true, true, false, true]);
});
