import { Group } from "@feverline/stories/long-year/testing/group";
import { expectOnStage, pick, stage, startCampaign } from "../harness/campaign.ts";
import { tabTo } from "../harness/keyboard.ts";
import { inspect } from "../harness/looks.ts";
import { deal } from "../harness/rehearsal.ts";
import {
  acknowledged,
  button,
  city,
  expectPawn,
  goAhead,
  question,
  spoken,
  withoutAnimation,
} from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const game = "long-year";

/** A month of a year that was won by decree, as far as a decision on this topic or else its first turn. */
function monthOf(month, topic?) {
  const group = new Group({}, 2);
  group.preferred = ["fires"];
  group.reach(month).sit().goOn(topic);
  for (const player of group.state.players) player.windows = "never";
  return group;
}

/** Ada runs both seats. With `press`, she clicks or taps as her device would. */
async function sitDown(visit, server, device) {
  const ada = await visit("Ada", device);
  const { page } = ada;
  await withoutAnimation(page);
  const press = (control) => (device.hasTouch ? control.tap() : control.click());
  return {
    page,
    press,
    async open({ record, state }) {
      const { tableId } = await startCampaign(server, {
        game,
        seats: [ada, ada],
        record,
        opening: { state },
      });
      await page.goto(`/tables/${tableId}`);
    },
    async driveTo(seat, id) {
      // On a phone the city may be off the screen, where only the keyboard reaches it.
      await city(page, id).press("Enter");
      await press(page.locator(".way").first());
      await expectPawn(page, seat, id);
      await acknowledged(page);
    },
    async readOn() {
      const title = await stage(page).getByRole("heading").first().innerText();
      await press(stage(page).locator('button[data-variant="primary"]'));
      await expect(stage(page).getByRole("heading", { name: title, exact: true })).toHaveCount(0);
    },
  };
}

function objective(page, title) {
  return page.getByRole("list", { name: "Objectives" }).getByRole("listitem").filter({ hasText: title });
}

for (const [name, device] of [
  ["a desktop", {}],
  ["a phone", PHONE],
]) {
  // Each screen is inspected once, at the width that has less room.
  const inspectOnce = (page, screen) => device.hasTouch && inspect(page, screen);

  test(`on ${name}, a lab floods in mid-game, and its centrifuge is carried somewhere dry`, async ({
    visit,
    server,
  }) => {
    const { page, press, open, driveTo, readOn } = await sitDown(visit, server, device);
    const june = monthOf(6);
    Object.assign(june.state, { active: 0, actionsLeft: 6, labs: ["atlanta"] });
    deal(june.state, 0, ["kyiv", "dublin", "lisbon", "naples", "stockholm"]);
    await open(june);

    await press(button(page, /^Cure/).first());
    await press(question(page).getByRole("button", { name: /^Cure, spending/ }));
    await expectOnStage(page, "It came up through the drains");
    await inspectOnce(page, "reversal");
    await readOn();
    await expectOnStage(page, /The centrifuge/);
    await readOn();
    await expect(spoken(page)).toContainText("Atlanta floods");
    await expect(spoken(page)).toContainText(
      "New objective, “Somewhere dry”: Fetch the centrifuge from Atlanta",
    );
    await expect(objective(page, "Somewhere dry")).toContainText("With the");
    await expect(city(page, "atlanta")).toHaveAccessibleName(/Flooded/);

    await driveTo(0, "halifax");
    await expect(city(page, "halifax")).toHaveAccessibleName(/too wet for the centrifuge/);
    await driveTo(0, "reykjavik");
    await press(button(page, /^Set down/));
    await press(goAhead(page));
    await expect(objective(page, "Somewhere dry").getByRole("img", { name: "Met" })).toBeVisible();
    await city(page, "reykjavik").press("Enter");
    await expect(page.locator(".origins")).toContainText(
      /June, turn 1: The centrifuge was carried.*carried it/,
    );
  });

  test(`on ${name}, a region is handed over, and the last months' actions are taken`, async ({
    visit,
    server,
  }) => {
    const { page, press, open, driveTo } = await sitDown(visit, server, device);

    await test.step("each order says how far it would reach", async () => {
      await open(monthOf(9, "hand-over"));
      await expectOnStage(page, "Hand over a region");
      await pick(page, "rime");
      await expect(stage(page).locator(".tile", { hasText: "Door to door" })).toContainText("Reaches");
      await pick(page, "roadblocks");
      await inspectOnce(page, "hand-over");
      await press(button(page, "Hand it over"));
      await expect(spoken(page)).toContainText("Handed over: The North. The standing order is Roadblocks.");
    });

    await test.step("the key is hung up at a clinic", async () => {
      const november = monthOf(11);
      november.state.turn = 8;
      november.do({ do: "end-turn" }).goOn();
      const { state } = november;
      const { seat } = state.cargo.find(({ kind }) => kind === "key");
      Object.assign(state, { active: seat, actionsLeft: 4, pieces: { clinic: ["halifax"] } });
      await open(november);
      await expect(city(page, "atlanta")).toHaveAccessibleName(/shut for good/);
      await expect(city(page, "halifax")).toHaveAccessibleName(/Would take the key in/);
      await driveTo(seat, "halifax");
      await inspectOnce(page, "november");
      await press(button(page, /^Hang up key/));
      await press(goAhead(page));
      await expect(city(page, "halifax")).toHaveAccessibleName(/The key hangs here/);
    });

    await test.step("supplies are sent, and a beacon is lit", async () => {
      const december = monthOf(12);
      const { state } = december;
      Object.assign(state, { active: 0, labs: ["kyiv"], pieces: { beacon: ["kyiv", "perth"] } });
      state.seats[0].city = "kyiv";
      deal(state, 0, ["dublin", "naples"]);
      await open(december);
      await press(button(page, /^Send supplies/));
      await press(question(page).getByRole("button", { name: /Dublin/ }));
      await expect(spoken(page)).toContainText(/Supplies .* the Rime volunteers/);
      await expect(page.locator('[data-status="rime"] .shift-count')).not.toHaveText(
        String(state.shifts.rime),
      );
      await press(button(page, /^Light beacon/));
      await press(question(page).getByRole("button", { name: /Naples/ }));
      await expect(city(page, "kyiv")).toHaveAccessibleName(/Lit beacon/);
      await expect(objective(page, "Where it hurt")).toContainText("1 of 4");
    });
  });
}

test("a promise is given by keyboard, stays in sight, and earns a helper when it is kept", async ({
  visit,
  server,
}) => {
  const { page, open } = await sitDown(visit, server, {});
  const april = monthOf(4, "promise");
  const { state } = april;
  const [call, other] = state.calls;
  Object.assign(call, { ask: "visit", by: 3 });
  other.ask = "cure";
  state.seats[state.active].city = call.city;
  await open(april);

  await expectOnStage(page, "Make a promise");
  await tabTo(page, stage(page).locator(`input[value="${call.city}"]`));
  await page.keyboard.press("Space");
  await tabTo(page, stage(page).locator('input[value="0"]'));
  await page.keyboard.press(state.active === 0 ? "Space" : "ArrowDown");
  await inspect(page, "promise");
  await tabTo(page, button(page, "Give your word"));
  await page.keyboard.press("Enter");
  await expectOnStage(page, "Make a second promise");
  await pick(page, other.city);
  await pick(page, "0");
  await button(page, "Give your word").click();
  await button(page, "Take the bonus").click();

  await expect(objective(page, "Visit")).toContainText("Before epidemic 3");
  await expect(city(page, call.city)).toHaveAccessibleName(/Promised by/);
  await button(page, "End turn").click();
  await expect(page.getByRole("dialog")).toContainText("This keeps the promise");
  await goAhead(page).click();
  await expect(page.locator(`[data-piece="helper-${call.city}"]`)).toBeAttached();
  await expect(city(page, call.city)).toHaveAccessibleName(/Helper: /);
});

test("the home gains the ledger and the promises only as the story opens them, and they say who, where and when", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada", PHONE);
  const { page } = ada;
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const tab = (name) => page.getByRole("navigation", { name: "This campaign" }).getByRole("link", { name });
  const group = new Group({}, 2);
  async function openHome(month) {
    const { record } = group.reach(month);
    const { campaignId } = await startCampaign(server, { game, seats: [ada, ada], record });
    await page.goto(`/campaigns/${campaignId}/map`);
    await expect(tab("Ledger")).toBeVisible();
  }

  await openHome(2);
  await expect(tab("Promises")).toHaveCount(0);
  expect(fetched.filter((url) => /\/(promises|hand-over|monsoon|the-key)[.-]/.test(url))).toEqual([]);

  await openHome(12);
  const { annals, roster } = group.record.campaign;
  const broken = annals.find(({ kind }) => kind === "promise-broken");
  const { name } = roster.find(({ id }) => id === broken.character);
  await expect(page.getByRole("list", { name: "Marks on the world" })).toContainText(
    /Hill camp.*June.*were never reached.*was the nearest/,
  );
  await inspect(page, "home-world");

  await tab("Ledger").tap();
  await page.getByText("Went wrong", { exact: true }).tap();
  const wrong = page.getByRole("region", { name: "What went wrong" }).getByRole("listitem");
  await expect(wrong.filter({ hasText: "was promised" }).first()).toContainText(new RegExp(`April.*${name}`));
  await expect(wrong.filter({ hasText: "Read out" }).first()).toBeVisible();
  await inspect(page, "home-ledger");

  await tab("Promises").tap();
  await expect(page.getByRole("list", { name: "Grudges" })).toContainText(name);
  await inspect(page, "home-promises");

  await tab("Chronicle").tap();
  // Another character's fate may name this one too.
  await expect(page.locator(".roster > li").filter({ hasText: new RegExp(`^${name}`) })).toContainText(
    /Home: .*Cannot treat in/,
  );
});
