import type { Option } from "@feverline/rules/campaign/decisions";
import type { Piece } from "@feverline/rules/long-year/state";
import { strainOf } from "@feverline/rules/outbreak/strains";
import { neighboursOf } from "@feverline/rules/play/pawns";
import type { Face } from "../../../table/campaign/campaign-ui.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated, listOf } from "../../../ui/text/names.ts";
import { strainName } from "../../outbreak/table/words.ts";
import { appearancesOf, groundOf, type YearPlugin, type YearTable, yearOf } from "../amendment.tsx";
import { TokenMark } from "../marks/token.tsx";
import { markFacts } from "../marks/world.tsx";

const t = catalogue("landmarks", {
  title: "Choose the one that stays",
  lead: "It will start every game from now on, under the name that you give it.",
  region: "{{strain}} region",
  beside: "Next to {{cities}}.",
  name: "Its name",
  action: "Keep it",
  stamp: "For good",
  told: "{{name}} stays in {{city}}, for good.",
});

function face({ id: city, kind }: Option, scene: YearTable): Face {
  const appearance = appearancesOf(scene, "tokens")[kind as Piece];
  const neighbours = neighboursOf(groundOf(scene), city).map((near) => cityName(scene, near));
  return {
    title: cityName(scene, city),
    subtitle: t("region", { strain: strainName(scene, strainOf(scene.board, city)) }),
    text: t("beside", { cities: listOf(neighbours) }),
    picture: appearance && <TokenMark appearance={{ ...appearance, isNamed: true }} size={48} />,
    facts: markFacts(yearOf(scene), city).map((fact) => ({ ...fact, origins: [] })),
  };
}

export default {
  topics: {
    landmark: {
      title: () => t("title"),
      lead: () => t("lead"),
      face: (option, _question, scene) => face(option, scene),
      nameLabel: t("name"),
      action: () => t("action"),
      moment: ({ title, picture }, { text }) => ({
        title: text ?? title,
        subtitle: title,
        picture,
        stamp: t("stamp"),
        tone: "good",
      }),
      narrate: ({ picks: [city = ""], text }, scene) => ({
        text: t("told", { name: isolated(text ?? ""), city: cityName(scene, city) }),
        tone: "good",
        city,
      }),
    },
  },
} satisfies YearPlugin;
