import { expect, test } from "vitest";
import { refused } from "../testing/away.ts";
import { Site } from "../testing/site.ts";
import { JOBS } from "./jobs.ts";

const site = new Site();

test("an operator's link signs in the person of that name or id, and namesakes are listed with their tables", async () => {
  const node = await site.start();
  async function signInAs(idOrName: string) {
    let path = "";
    await JOBS.link(node.services, idOrName, async (text) => {
      path = JSON.parse(text).path;
    });
    return (await site.stranger(node).api("signIn", { token: path.split("/")[2] })).person.id;
  }
  const first = await site.person(node, "Wilhelmina");
  await first.api("createTable", { game: "rapid-response", name: "Fridays" });
  expect(await signInAs("wilhelmina")).toBe(first.id);
  const second = await site.person(node, "Wilhelmina");
  await expect(signInAs("Wilhelmina")).rejects.toThrow(
    `${first.id}  Wilhelmina: Fridays\n  ${second.id}  Wilhelmina: no tables`,
  );
  expect(await signInAs(second.id)).toBe(second.id);
  await refused(signInAs("Nobody at all"), "not-found");
});
