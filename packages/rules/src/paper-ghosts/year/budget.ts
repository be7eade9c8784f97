import { type Decided, decide, type Option } from "../../campaign/decisions.ts";
import { warn } from "../../engine/preview.ts";
import { schedule } from "../../engine/steps.ts";
import type { ModuleId, NoFields } from "../../engine/vocabulary.ts";
import { isBurned } from "../cover.ts";
import { type Alias, countAt, type GhostModule, type GhostPlay, SAFEHOUSE_SUPPLY } from "../state.ts";
import { ASSET_PRICES } from "../traits/assets.ts";
import { changeSurveillance, dossierOf, markSafehouse } from "./marks.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    budget: NoFields;
    "budget-spent": Decided;
  }
  interface Events {
    "budget-granted": { units: number };
    "asset-bought": { alias: string; name: string; asset: ModuleId };
  }
}

export const ASSET_SLOTS = 2;
const SAFEHOUSE_PRICE = 2;
const COUNTER_SURVEILLANCE_PRICE = 1;

function forSale(id: string, kind: string, cost: number, part: string, values: string[]): Option[] {
  return values.length > 0 ? [{ id, kind, cost, parts: [{ name: part, values }] }] : [];
}

function affordable({ now, board }: GhostPlay): Option[] {
  const { catalogue, aliases, permanent, budget } = dossierOf(now);
  const unmarked =
    permanent.length < SAFEHOUSE_SUPPLY ? board.ids.filter((id) => !permanent.includes(id)) : [];
  const watched = board.ids.filter((id) => countAt(now.surveillance, id) > 0);
  const living = aliases.filter((alias) => !isBurned(alias));
  const owners = living.filter(({ assets }) => assets.length < ASSET_SLOTS).map(({ id }) => id);
  // There is one of each asset. It comes back on sale when its alias is burned.
  const assets = catalogue
    .filter((asset) => !living.some((alias) => alias.assets.includes(asset)))
    .flatMap((asset) => forSale(asset, "asset", ASSET_PRICES.get(asset) ?? 0, "alias", owners));
  return [
    ...assets,
    ...forSale("permanent-safehouse", "mark", SAFEHOUSE_PRICE, "city", unmarked),
    ...forSale("counter-surveillance", "mark", COUNTER_SURVEILLANCE_PRICE, "city", watched),
  ].filter(({ cost = 0 }) => cost <= budget);
}

function buy(play: GhostPlay, item: string, detail: string): void {
  const dossier = dossierOf(play.now);
  dossier.budget -= affordable(play).find(({ id }) => id === item)?.cost ?? 0;
  if (item === "permanent-safehouse") markSafehouse(play, detail);
  else if (item === "counter-surveillance") changeSurveillance(play, detail, -1);
  else {
    const alias = dossier.aliases.find(({ id }) => id === detail) as Alias;
    alias.assets.push(item);
    // A seat holds a copy of its alias, and is still on show.
    for (const { alias: copy } of play.now.identities) if (copy?.id === detail) copy.assets.push(item);
    play.events.push({ type: "asset-bought", alias: alias.id, name: alias.name, asset: item });
  }
}

/** P44: one purchase at a time, until nothing is affordable or the group has had enough. */
export const budget: GhostModule = {
  id: "budget",
  hooks: {
    previewing(preview, { now: { prompt, dossier } }, { command }) {
      const closes = command.do === "propose" && prompt?.kind === "decision" && prompt.topic === "budget";
      if (!closes || command.picks[0] !== "done") return;
      const units = dossier?.budget === 1 ? "one unit that is" : `${dossier?.budget} units that are`;
      warn(preview, "budget-left", `The ${units} left will be lost.`);
    },
  },
  steps: {
    budget(play) {
      const dossier = dossierOf(play.now);
      const options = affordable(play);
      if (options.length === 0) {
        dossier.budget = 0;
        return;
      }
      const question = {
        topic: "budget",
        options: [...options, { id: "done" }],
        about: { left: dossier.budget },
      };
      schedule(play, decide(question, { step: "budget-spent" }));
    },
    "budget-spent"(play, { picks: [item = "done"], details: [detail = ""] }) {
      if (item === "done") dossierOf(play.now).budget = 0;
      else buy(play, item, detail);
      schedule(play, { step: "budget" });
    },
  },
  events: {
    "budget-granted": "public",
    "asset-bought": "public",
    "safehouse-marked": "public",
    "surveillance-changed": "public",
  },
};
