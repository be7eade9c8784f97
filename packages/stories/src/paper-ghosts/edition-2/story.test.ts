import { checkStory } from "@feverline/rules/campaign/check";
import { outlineOf, textsOf } from "@feverline/rules/campaign/outline";
import { amendmentModules } from "@feverline/rules/paper-ghosts/amendments/all";
import { EVENTS } from "@feverline/rules/paper-ghosts/modules";
import { ASSET_PRICES } from "@feverline/rules/paper-ghosts/traits/assets";
import { placeFault } from "@feverline/rules/paper-ghosts/year/places";
import { describe, expect, test } from "vitest";
import { Inquirers } from "../testing/inquirers.ts";
import { secondEdition } from "./edition.ts";

const { game, story } = secondEdition;
const MOST_ADDED_ACTIONS = 5;

function wholeYear(isMet: boolean, ...preferred: string[]): Inquirers {
  return Object.assign(new Inquirers(["oakes", "gusev"]), { preferred }).playUntil(13, () => isMet);
}

function textOf({ record }: Inquirers, id: string): string {
  return record.journal.findLast((card) => card.id === id)?.text;
}

function idsOf({ record }: Inquirers): string[] {
  return record.journal.map(({ id }) => id);
}

const good = wholeYear(true, "oakes", "gusev");
const conceded = wholeYear(false, "tolliver", "nobody", "fetch", "refuse", "stop");

test("the story has no fault", () => {
  expect(checkStory(game, story)).toEqual([]);
  const text = outlineOf(story).cards.flatMap(({ item }) => textsOf(item));
  expect([...text.join().matchAll(/\{city:([\w-]+)\}/g)].filter(([, place]) => placeFault(place))).toEqual(
    [],
  );
});

test("a good year brings every event, asset and character, and a best ending", () => {
  const { campaign, marks } = good.record;
  expect([campaign.events.length, marks.catalogue.length, campaign.roster.length]).toEqual([
    EVENTS.length,
    ASSET_PRICES.size,
    5,
  ]);
  expect(campaign.ending.id).toBe("ending-audit");
  expect(idsOf(good)).toEqual(expect.arrayContaining(["confession-oakes", "confession-gusev", "silence"]));
});

describe("a group that concedes every game", () => {
  test("is handed nothing that it did not earn", () => {
    const { campaign } = conceded.record;
    expect(campaign.roster.map(({ id }) => id)).not.toContain("registrar");
    expect(conceded.inquiry.casebook.clues.filter(({ kind }) => kind === "page")).toEqual([]);
    expect(campaign.ending.id).toBe("ending-long-night");
    expect(textOf(conceded, "the-other-side")).toContain("nine years at Norilsk");
    expect(textOf(conceded, "a-courtesy")).toContain("do not seem to get out much");
  });

  test("opens each second try with how the first went, and with one thing different", () => {
    const months = story.months.map(({ briefing }) => briefing.id.replace("-briefing", ""));
    expect(months.filter((month) => !textOf(conceded, `${month}-again`)?.includes("Called off"))).toEqual([]);
    expect(months.filter((month) => !idsOf(conceded).includes(`${month}-this-time`))).toEqual([]);
  });

  test("P48 loses an ally by a wrong name and none by no name, and hears both confessions only at the end", () => {
    const { campaign, journal } = conceded.record;
    expect(EVENTS.filter((id) => !campaign.events.includes(id))).toEqual(["official-denial"]);
    expect(campaign.amendments.find(({ id }) => id === "false-reports").inForce).toBe(true);
    expect(journal.filter(({ id }) => id.includes("confession"))).toMatchObject([
      { id: "late-confession-oakes", kind: "epilogue" },
      { id: "late-confession-gusev", kind: "epilogue" },
    ]);
  });
});

test("with every alias burned the year goes on, and nobody is offered one", () => {
  const group = new Inquirers();
  while (!group.record.campaign.ending) {
    group.sit().goOn();
    for (const seat of [0, 1]) {
      group.state.active = seat;
      group.loseCover(8).goOn();
    }
    group.endWith(() => false).close();
  }
  const { journal, marks } = group.record;
  expect(marks.aliases.filter(({ concealed }) => concealed > 0)).toEqual([]);
  const choices = ["an-exchange", "off-duty"].map((id) => journal.find((card) => card.id === id).chosen);
  expect(choices).toEqual(["Go and get her", "Give him nobody"]);
});

test("no game has more than five added actions", () => {
  const group = Object.assign(new Inquirers(), { preferred: ["fetch", "refuse", "nobody"] });
  while (!group.record.campaign.ending) {
    const { modules, campaign } = group.sit().awaitCable().goOn().state;
    const actions = amendmentModules
      .filter(({ id }) => modules.includes(id))
      .flatMap(({ commands = {} }) => Object.entries(commands))
      // No ghost can be called on in December.
      .filter(([name, { timing }]) => timing === "action" && !(name === "call-on" && campaign.month === 12));
    expect(actions.length, `month ${campaign.month}`).toBeLessThanOrEqual(MOST_ADDED_ACTIONS);
    group.endWith(() => false).close();
  }
});

test("at most three months have an objective that counts one action", () => {
  const counts = ({ goal }) => goal.needed > 1 || goal.task === "see-off";
  expect(story.months.flatMap(({ objectives }, index) => (objectives.some(counts) ? index + 1 : []))).toEqual(
    [12],
  );
});

test("the two finales share fewer than half of their cities", () => {
  const [audit, farewell] = ["audit", "farewell"].map((finale) => {
    const group = Object.assign(new Inquirers(), { preferred: [finale] }).playUntil(12, () => true);
    return group
      .sit()
      .goOn()
      .state.objectives.flatMap(({ targets, candidates, task }) => targets ?? task?.cities ?? candidates);
  });
  const shared = audit.filter((city) => farewell.includes(city));
  expect(shared.length * 2).toBeLessThan(Math.min(audit.length, farewell.length));
});
