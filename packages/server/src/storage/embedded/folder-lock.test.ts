import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { Server } from "node:net";
import { join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../testing/scratch.ts";
import { lockFolder } from "./folder-lock.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function expectOneHolder(folder) {
  vi.stubEnv("TMPDIR", scratchFolder());
  const unlock = await lockFolder(folder);
  const [lock] = readdirSync(folder);
  vi.stubEnv("TMPDIR", scratchFolder());
  await expect(lockFolder(folder)).rejects.toThrow("in use");
  await unlock();
  await (await lockFolder(folder))();
  expect(readdirSync(folder)).toEqual([]);
  return lock;
}

describe.skipIf(process.platform === "win32")("a process with another TMPDIR sees the lock", () => {
  test("of a folder with a long path", async () => {
    const folder = join(scratchFolder(), "long".repeat(40));
    mkdirSync(folder);
    expect(await expectOneHolder(folder)).toMatch(/\.sock$/);
  });

  test("of a folder that cannot hold a socket", async () => {
    const folder = scratchFolder();
    const { listen } = Server.prototype;
    vi.spyOn(Server.prototype, "listen").mockImplementation(function (address) {
      if ((address.path ?? address).startsWith(folder)) throw new Error("EOPNOTSUPP");
      return listen.call(this, address);
    });
    expect(await expectOneHolder(folder)).toMatch(/\.lease$/);
  });

  test("of a holder whose socket it cannot reach, for as long as that renews it", async () => {
    const folder = scratchFolder();
    const renew = () => writeFileSync(join(folder, "lock-0.lease"), `${folder}/elsewhere\n${Date.now()}`);
    renew();
    const timer = setInterval(renew, 100);
    onTestFinished(() => clearInterval(timer));
    await expect(lockFolder(folder)).rejects.toThrow("in use");
    clearInterval(timer);
    await (await lockFolder(folder))();
  });
});
