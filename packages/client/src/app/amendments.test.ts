import { amendmentModules as yearAmendments } from "@feverline/rules/long-year/amendments/all";
import { amendmentModules as ghostAmendments } from "@feverline/rules/paper-ghosts/amendments/all";
import { CAMPAIGNS as STORIES } from "@feverline/stories/campaigns";
import { describe, expect, test } from "vitest";
import { loadKit } from "../table/plugin/load.ts";
import { GAMES } from "./games.ts";

/**
 * `nothingToShow` lists the amendments that add no piece, button or event, and so have no plug-in.
 * `unlettered` lists those that an edition has from its start, and so are in no slot of the rulebook.
 */
const CAMPAIGNS = {
  "long-year": {
    amendments: yearAmendments,
    nothingToShow: ["second-wave", "term-time", "old-frequency"],
    unlettered: [],
  },
  "paper-ghosts": { amendments: ghostAmendments, nothingToShow: [], unlettered: ["fieldwork"] },
};

describe.each(GAMES.filter(({ campaign }) => campaign))("the amendments of $name", (game) => {
  const { amendments, nothingToShow, unlettered } = CAMPAIGNS[game.id];

  test("each has its table plug-in in a file named after it, and no plug-in is left over", async () => {
    const paths = Object.keys((await game.table()).MODULE_PLUGINS);
    const plugins = paths.flatMap((path) => path.match(/amendments\/(?:.*\/)?(.+)\.table\./)?.[1] ?? []);
    expect([...plugins, ...nothingToShow].sort()).toEqual(amendments.map(({ id }) => id).sort());
  });

  test("each has its page of the rulebook in some edition, and no page lacks its rule", () => {
    const { editions } = STORIES.find(({ id }) => id === game.id);
    const pages = editions.flatMap(({ story }) => story.amendments.filter(({ text }) => text));
    const rules = amendments.map(({ id }) => id);
    expect([...new Set(pages.map(({ id }) => id)), ...unlettered].sort()).toEqual(rules.sort());
  });

  test.each(amendments)(
    "$id has a control for each command and prompt, and words for each event",
    async (module) => {
      const kit = await loadKit(game, { modules: [module.id] });
      const lacking = ["commands", "prompts", "events"].flatMap((part) =>
        Object.keys(module[part] ?? {}).filter((name) => !kit[part][name]),
      );
      expect(lacking).toEqual([]);
    },
  );
});
