import { hasPiece } from "@feverline/rules/paper-ghosts/pieces";
import { neighboursOf } from "@feverline/rules/play/pawns";
import { Construction, Shovel } from "lucide-react";
import { ground } from "../../../table/scene.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cardButton, spending } from "../play/buttons.ts";
import { type GhostPlugin, whereIs } from "../plugin.ts";

const t = catalogue("checkpoints", {
  fact: "Checkpoint: no team drives in, and a pawn pays a city card",
  placed: "A checkpoint goes up in {{city}}.",
  removed: "A tunnel runs under the checkpoint in {{city}}.",
  tunnel: "Tunnel",
  detail: "Spends a city card",
  none: "No city next to yours has a checkpoint.",
  city: "Under which checkpoint?",
  card: "Which card do you spend?",
  do: "Tunnel into {{city}}",
});

export default {
  tokens: {
    checkpoint: {
      icon: Construction,
      tone: "danger",
      fact: t("fact"),
      task: "tunnel",
      placed: (city) => t("placed", { city }),
      removed: (city) => t("removed", { city }),
    },
  },
  commands: {
    tunnel: {
      label: t("tunnel"),
      icon: Shovel,
      questions: { city: t("city"), card: t("card") },
      describe: ({ city, card }, scene) => spending(scene, t("do", { city: cityName(scene, city) }), [card]),
      button(commands, scene, seat) {
        const city = neighboursOf(ground(scene), whereIs(scene, seat)).find((next) =>
          hasPiece(scene.view, "checkpoint", next),
        );
        if (city === undefined) return { commands, reason: t("none") };
        return cardButton(scene, seat, { do: "tunnel", city }, { detail: t("detail"), commands });
      },
    },
  },
} satisfies GhostPlugin;
