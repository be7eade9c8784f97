import { expect, test } from "vitest";
import { checkAddress } from "./guard.ts";
import { WEBHOOK_LETTERS } from "./letters.ts";

const PUBLIC = "93.184.216.34";

/** The guard opens no connection, and with this network it could not. */
function check(url: string, addresses = [PUBLIC], noticeHosts: string[] = []) {
  const outside = { resolve: async () => addresses, post: () => Promise.reject(new Error("No network")) };
  return checkAddress({ noticeHosts, outside }, url);
}

test("a public HTTPS address passes, pinned to the address that was checked", async () => {
  expect((await check("https://chat.test/hook")).addresses).toEqual([PUBLIC]);
});

test.each(["http://chat.test/", "ftp://chat.test/", "https://a:b@chat.test/", "chat.test"])(
  "%s is malformed",
  (url) => expect(check(url)).rejects.toMatchObject({ code: "malformed" }),
);

const NOT_PUBLIC = [
  "127.0.0.1",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.1.1",
  "169.254.1.1",
  "100.64.0.1",
  "0.0.0.0",
  "224.0.0.1",
  "::1",
  "::",
  "fe80::1",
  "fd00::1",
  "::ffff:10.0.0.1",
  "64:ff9b::a00:1",
  "2002:a00:1::1",
];

test.each(NOT_PUBLIC)(
  "%s is refused, written out or behind a name with a public address too",
  async (address) => {
    const literal = address.includes(":") ? `[${address}]` : address;
    await expect(check(`https://${literal}/`)).rejects.toMatchObject({ code: "forbidden" });
    await expect(check("https://chat.test/", [PUBLIC, address])).rejects.toMatchObject({ code: "forbidden" });
  },
);

test.each(["2130706433", "0x7f.1", "127.1"])("loopback written as %s is refused", (host) =>
  expect(check(`https://${host}/`)).rejects.toMatchObject({ code: "forbidden" }),
);

test("the operator's leave covers one host and port", async () => {
  const allowed = (url: string) => check(url, ["10.0.0.5"], ["ntfy.lan:8080"]);
  expect((await allowed("http://ntfy.lan:8080/games")).addresses).toEqual(["10.0.0.5"]);
  await expect(allowed("https://ntfy.lan:9000/")).rejects.toMatchObject({ code: "forbidden" });
});

test("the operator's leave may spell out a usual port", async () => {
  const allowed = (url: string) => check(url, ["10.0.0.5"], ["ntfy.lan:80", "chat.lan:443"]);
  await expect(allowed("http://ntfy.lan/games")).resolves.toBeDefined();
  await expect(allowed("https://chat.lan/games")).resolves.toBeDefined();
  await expect(allowed("https://ntfy.lan/games")).rejects.toMatchObject({ code: "forbidden" });
});

test("every address of a name may be tried, since a server may have only IPv6 or only IPv4", async () => {
  const both = ["2606:2800:220:1::1", PUBLIC];
  expect((await check("https://chat.test/", both)).addresses).toEqual(both);
});

test("a name mentions nobody, links nowhere and adds no markup", () => {
  const wait = {
    tableName: "[x](https://a.test) **b**",
    names: ["@everyone <@1>", "<!channel>\u202e"],
    link: undefined,
  };
  const [discord, slack, ntfy] = Object.values(WEBHOOK_LETTERS).map((letter) => String(letter(wait).body));
  for (const body of [discord, slack, ntfy]) expect(body).not.toMatch(/@\w|:\/\/|a\.test|\u202e/);
  expect(JSON.parse(discord).allowed_mentions).toEqual({ parse: [] });
  expect(JSON.parse(discord).content).not.toMatch(/(?<!\\)[*[<]/);
  expect(JSON.parse(slack)).toMatchObject({ mrkdwn: false, text: expect.not.stringMatching(/[<>]/) });
});
