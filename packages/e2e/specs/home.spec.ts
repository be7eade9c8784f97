import { inspect } from "../harness/looks.ts";
import { expect, PHONE, test } from "../harness/test.ts";

test("the home page leads to a rulebook that can be searched and linked into", async ({ visit }) => {
  const { page } = await visit(undefined, PHONE);
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Start a game" })).toBeVisible();
  await inspect(page, "home");

  await page.getByRole("navigation").getByRole("link", { name: "Rules" }).tap();
  await page.getByRole("searchbox").fill("building trip");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([/Rigger/]);
  await page.getByRole("searchbox").clear();
  await page.getByRole("link", { name: "hand limit" }).tap();
  await expect(page).toHaveURL(/#hand-limit$/);
  await page.reload();
  await expect(page.getByRole("heading", { name: "The hand limit" })).toBeInViewport();
  await inspect(page, "rulebook");
});

test("a chosen theme outlasts a reload, and an unknown address offers a way home", async ({ visit }) => {
  const { page } = await visit();
  await page.goto("/no/such/page");
  await page.getByRole("button", { name: "Look and sound" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect(page, "settings");
  await page.getByText("Dark", { exact: true }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page).toHaveURL("/");
});
