import type { CityId } from "@feverline/rules/engine/vocabulary";
import { diggingPrice, diggingSites } from "@feverline/rules/paper-ghosts/amendments/the-wall";
import { openTask } from "@feverline/rules/paper-ghosts/objectives";
import { sitesOf } from "@feverline/rules/paper-ghosts/pieces";
import { Shovel } from "lucide-react";
import { ground } from "../../../table/scene.ts";
import { cardNames, cityName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { rings } from "../inquiry/art.tsx";
import { withInquiry } from "../inquiry/shown.ts";
import { TUNNEL_MARK, tunnels } from "../inquiry/tunnels.tsx";
import { citiesOf } from "../objectives/cities.ts";
import { bestOffer, buttonFor, priceText, spending } from "../play/buttons.ts";
import { type GhostPlugin, type GhostTable, whereIs } from "../plugin.ts";
import checkpoints from "./checkpoints.table.ts";

const t = catalogue("the-wall", {
  site: "A tunnel to {{cities}} can be dug from here",
  dig: "Dig",
  far: "Dig from a city exactly two routes from a checkpoint.",
  city: "Under which checkpoint?",
  do: "Dig a tunnel to {{city}}",
  dug: "{{who}} digs a tunnel from {{from}} to {{to}}. Its checkpoint is gone for good.",
  headline: "Tunnel",
});

/** The checkpoints that a tunnel from this city could go under. */
function inReach({ view, board }: GhostTable, from: CityId): CityId[] {
  return sitesOf(view, "checkpoint").filter((city) => diggingSites(board, city).includes(from));
}

export default {
  ...tunnels,
  tokens: { checkpoint: { ...checkpoints.tokens.checkpoint, task: "dig", removed: undefined } },
  underlay(scene, chart) {
    const objective = openTask(scene.view, "dig");
    const wanted = objective ? citiesOf(scene, objective) : [];
    return rings(
      chart,
      wanted.flatMap((city) => diggingSites(scene.board, city)),
    );
  },
  cityFacts(city, scene) {
    const reached = inReach(scene, city);
    return reached.length > 0
      ? [{ text: t("site", { cities: cardNames(scene, reached) }), mark: TUNNEL_MARK }]
      : [];
  },
  commands: {
    dig: {
      label: t("dig"),
      icon: Shovel,
      questions: { city: t("city") },
      describe: ({ city, cards }, scene) => spending(scene, t("do", { city: cityName(scene, city) }), cards),
      button(commands, scene, seat) {
        const here = whereIs(scene, seat);
        const [city] = inReach(scene, here);
        if (city === undefined) return { commands, reason: t("far") };
        const price = diggingPrice(ground(scene), here);
        const attempt = { do: "dig", city, cards: bestOffer(scene, seat, price) } as const;
        return buttonFor(scene, seat, attempt, { detail: priceText(price), commands, asks: true });
      },
    },
  },
  events: {
    "tunnel-dug": ({ seat, from, to }, scene) => ({
      text: t("dug", { who: who(scene, seat), from: cityName(scene, from), to: cityName(scene, to) }),
      headline: t("headline"),
      mark: TUNNEL_MARK,
      tone: "good",
      city: to,
      sound: "build",
      pauseMs: 2000,
      apply: withInquiry((inquiry) => ({ tunnels: [...inquiry.tunnels, { from, to }] })),
    }),
  },
} satisfies GhostPlugin;
