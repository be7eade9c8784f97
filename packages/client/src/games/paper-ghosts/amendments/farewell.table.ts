import { farewellPrice, farewellsLeft } from "@feverline/rules/paper-ghosts/amendments/farewell";
import { ghostIn } from "@feverline/rules/paper-ghosts/amendments/the-eleven";
import { Hand } from "lucide-react";
import { ground } from "../../../table/scene.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { wordTag } from "../inquiry/art.tsx";
import { bestOffer, buttonFor, spending } from "../play/buttons.ts";
import { type GhostPlugin, whereIs } from "../plugin.ts";

const t = catalogue("farewell", {
  "place.0": "Next",
  "place.1": "2nd",
  "place.2": "3rd",
  "place.3": "4th",
  next: "Next on PIN's list",
  later_one: "On PIN's list, after one other. Out of order costs her 1 credit",
  later_other: "On PIN's list, after {{count}} others. Out of order costs her 1 credit",
  gone: "seen off",
  card: "Which card do you spend?",
  seeOff: "See off",
  detail: "1 {{noun}}",
  do: "See {{name}} off",
});

export default {
  tasks: {
    "see-off": {
      cities: (_task, { view }) => farewellsLeft(view),
      standing({ cities }, scene) {
        const left = farewellsLeft(scene.view);
        const leads = cities.map((city) =>
          left.includes(city) ? { city } : { city, state: "met" as const, note: t("gone") },
        );
        return { leads };
      },
    },
  },
  pieces: ({ view }) =>
    farewellsLeft(view).flatMap((city, place) => {
      const word = `place.${place}`;
      return t.has(word) ? wordTag(`farewell-${city}`, city, t(word)) : [];
    }),
  cityFacts(city, { view }) {
    const count = farewellsLeft(view).indexOf(city);
    return count < 0 ? [] : [{ text: count === 0 ? t("next") : t("later", { count }) }];
  },
  commands: {
    "see-off": {
      label: t("seeOff"),
      icon: Hand,
      questions: { cards: t("card") },
      describe: ({ cards }, scene, seat) =>
        spending(scene, t("do", { name: ghostIn(scene.view, whereIs(scene, seat))?.name ?? "" }), cards),
      button(commands, scene, seat) {
        const price = farewellPrice(ground(scene), whereIs(scene, seat));
        const attempt = { do: "see-off", cards: bestOffer(scene, seat, price) } as const;
        return buttonFor(scene, seat, attempt, {
          detail: t("detail", { noun: price.noun }),
          commands,
          asks: true,
        });
      },
    },
  },
} satisfies GhostPlugin;
