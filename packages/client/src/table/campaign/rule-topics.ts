import { catalogue } from "../../ui/text/catalogue.ts";
import type { Topic } from "../rulebook/rulebook.ts";

const t = catalogue("campaign-rules", {
  story: "Files, crates and amendments",
  "story.body": `Story cards come before a game, after it, and sometimes in the middle of a turn. A card goes on when everyone present is ready.
They open sealed **files** and **crates**, and fill the rulebook's lettered slots with **amendments**, which change the rules. The story never rewinds: a second try goes on from where it stands.`,
  decision: "Deciding together",
  "decision.body": `One of you proposes, and it stands when **most of the people** at the table agree. Each person has one vote however many seats they run, and the host breaks a tie.
A bot never makes a lasting choice for you. If someone has left, the others may go on without them and choose in their place.`,
});

/** The pages that every campaign's rulebook has. */
export const FRAME_RULES: readonly Topic[] = (["story", "decision"] as const).map((id) => ({
  id,
  title: t(id),
  body: t(`${id}.body`),
}));
