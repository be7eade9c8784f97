import { inspect, photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { city, expectPawn } from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, test } from "../harness/test.ts";

test("in a crowded late game nothing on the map covers anything else, and axe finds nothing", async ({
  server,
  visit,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await startGame(server, {
    seats: [ada, ada, ada, ada],
    opening: fromScenario({
      playerDeck: ["perth", "suva", "cebu", "busan", "dakar", "accra"],
      infectionDeck: ["lisbon", "dublin", "muscat", "luanda"],
      seats: [
        {
          character: "controller",
          city: "tbilisi",
          hand: [
            "tbilisi",
            "yekaterinburg",
            "antananarivo",
            "dar-es-salaam",
            "medevac",
            "ring-vaccination",
            "guadalajara",
          ],
        },
        { character: "clinician", city: "tbilisi", hand: ["kyiv", "naples", "manaus", "yangon", "curfew"] },
        { character: "courier", city: "tbilisi", hand: ["sydney", "sapporo", "colombo", "atlanta"] },
        { character: "archivist", city: "tbilisi", hand: ["stockholm", "irkutsk"], stored: "prefab-lab" },
      ],
      labs: ["atlanta", "tbilisi", "yangon", "ndjamena"],
      cases: {
        tbilisi: { rime: 3, ochre: 2, sloe: 3 },
        naples: { rime: 3, ochre: 1 },
        kyiv: { rime: 2 },
        tashkent: { rime: 2, sloe: 1 },
        alexandria: { ochre: 3, rime: 1 },
        muscat: { ochre: 3, rime: 1, sloe: 1 },
        ndjamena: { ochre: 2 },
        tamanrasset: { ochre: 1 },
        "addis-ababa": { ochre: 3 },
        luanda: { ochre: 3 },
        kathmandu: { sloe: 3, rime: 1 },
        yangon: { sloe: 2 },
        chengdu: { sloe: 1 },
        manaus: { ember: 2 },
        anchorage: { ember: 1 },
      },
      cures: { ember: "cured" },
      outbreaks: 6,
      epidemics: 4,
      infectionDiscard: ["tbilisi", "naples", "kathmandu"],
    }),
  });
  await expectPawn(page, 3, "tbilisi");
  await page.evaluate(() => document.fonts.ready);
  const covered = () =>
    page.locator(".map-label, .map-signpost, .map-piece, .map-city .marker").evaluateAll((marks) => {
      // A line of text is taller than its letters, and a pawn is measured by its portrait's square backdrop.
      const boxes = marks.map((mark) => ({
        name:
          mark.textContent || (mark.dataset.piece ?? mark.closest("[data-city]")?.getAttribute("data-city")),
        box: (mark.querySelector(".pawn-face svg path") ?? mark).getBoundingClientRect(),
      }));
      const shared = (a: DOMRect, b: DOMRect) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2.5;
      const pairs = boxes.flatMap((a, place) =>
        boxes.slice(place + 1).flatMap((b) => (shared(a.box, b.box) ? `${a.name} and ${b.name}` : [])),
      );
      return { marks: marks.length, pairs };
    });
  await expect.poll(covered).toEqual({ marks: 48 + 48 + 4 + 4 + 4 + 23, pairs: [] });
  await photograph(page, "table-crowded");
  await city(page, "singapore").click();
  await inspect(page, "table-city");
  await page.keyboard.press("Escape");
  await page.locator('[data-coach="tracks"]').click();
  await expect(page.getByRole("heading", { name: "Infection discard 3 cards" })).toBeVisible();
  await inspect(page, "table-decks");
});
