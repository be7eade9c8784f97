import { Newspaper } from "lucide-react";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cardButton } from "../play/buttons.ts";
import type { GhostPlugin } from "../plugin.ts";

const t = catalogue("planted-stories", {
  fact: "Planted story: draws off the next incident elsewhere in this region",
  placed: "A story is planted in {{city}}.",
  believed: "The story is believed: the agents bound for {{city}} rush to {{story}}.",
  plant: "Plant story",
  detail: "Spends a city card",
  card: "Where does the story run? You spend that card.",
  do: "Plant a story in {{city}}, spending its card",
});

export default {
  tokens: {
    story: { icon: Newspaper, tone: "good", fact: t("fact"), placed: (city) => t("placed", { city }) },
  },
  commands: {
    "plant-story": {
      label: t("plant"),
      icon: Newspaper,
      questions: { card: t("card") },
      describe: ({ card }, scene) => t("do", { city: cityName(scene, card) }),
      button: (commands, scene, seat) =>
        cardButton(scene, seat, { do: "plant-story" }, { detail: t("detail"), commands }),
    },
  },
  events: {
    "story-believed": ({ city, story }, scene) => ({
      text: t("believed", { city: cityName(scene, city), story: cityName(scene, story) }),
      tone: "good",
      city: story,
      legs: [{ from: city, to: story, flown: true }],
      sound: "shield",
      pauseMs: 1800,
    }),
  },
} satisfies GhostPlugin;
