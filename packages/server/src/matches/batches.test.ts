import { expect, test } from "vitest";
import { submit } from "../rooms/submit.ts";
import { dealt, storedState, TO_ATLANTA, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

/** Three tables, and how many commands each statement has carried. */
async function threeTables() {
  const sizes: number[] = [];
  const tamper = (real) => ({
    ...real,
    write: (statement, values) => {
      sizes.push(Number(statement.name.split("-")[1]));
      return real.write(statement, values);
    },
  });
  const node = await site.start({ deal: dealt(), tamper, sweepMs: 1e6 });
  const tables = [await site.playing(node), await site.playing(node), await site.playing(node)];
  const give = (command, commandIds) =>
    Promise.all(
      tables.map(({ table }, index) =>
        node.services.rooms.run(table.id, (room) =>
          submit(room, { seat: 0, command, commandId: commandIds[index] }),
        ),
      ),
    );
  const stored = () =>
    Promise.all(tables.map(async ({ table }) => (await storedState(node, table.id)).stateId));
  return { node, tables, sizes, give, stored };
}

test("commands that arrive together are committed together, and one that was overtaken is judged again", async () => {
  const { node, tables, sizes, give, stored } = await threeTables();
  await node.services.db
    .updateTable("tables")
    .set({ revision: 99 })
    .where("id", "=", tables[1].table.id)
    .execute();
  expect(await give(TO_HALIFAX, ["a", "a", "a"])).toEqual([1, 1, 1]);
  expect(sizes).toEqual([3, 1]);
  expect(await stored()).toEqual([1, 1, 1]);
});

test("one table's repeated command id fails no other table's command", async () => {
  const { sizes, give, stored } = await threeTables();
  await give(TO_HALIFAX, ["a", "a", "a"]);
  expect(await give(TO_ATLANTA, ["b", "a", "b"])).toEqual([2, 1, 2]);
  expect(sizes).toEqual([3, 3, 1, 1, 1]);
  expect(await stored()).toEqual([2, 1, 2]);
});
