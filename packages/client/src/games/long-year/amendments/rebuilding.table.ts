import { panicAt } from "@feverline/rules/long-year/panic";
import { BrickWall } from "lucide-react";
import { whyNot } from "../../../table/scene.ts";
import { cardName, cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cityOfSeat, type YearPlugin } from "../amendment.tsx";

const t = catalogue("rebuilding", {
  rebuild: "Rebuild",
  detail: "Panic falls to {{level}}, for good",
  card: "Which card do you spend?",
  free: "Rebuild {{city}}",
  paid: "Rebuild {{city}}, spending {{card}}",
});

export default {
  commands: {
    rebuild: {
      label: t("rebuild"),
      icon: BrickWall,
      questions: { card: t("card") },
      describe({ card }, scene, seat) {
        const city = cityName(scene, cityOfSeat(scene, seat));
        return card ? t("paid", { city, card: cardName(scene, card) }) : t("free", { city });
      },
      button(commands, scene, seat) {
        const panic = panicAt(scene.view, cityOfSeat(scene, seat));
        const detail = t("detail", { level: panic - 1 });
        const reason = whyNot(scene, seat, { do: "rebuild" });
        return { detail, commands, asks: true, reason };
      },
    },
  },
} satisfies YearPlugin;
