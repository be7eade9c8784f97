import { SERVER } from "@feverline/rules/engine/vocabulary";
import { CampaignGroup } from "../../testing/group.ts";
import { paperGhostsCampaign } from "../campaign.ts";

export type Grade = "clean" | "mixed" | "blown";

const FAILURES = { clean: 0, mixed: 1, blown: Number.POSITIVE_INFINITY };

export class Group extends CampaignGroup<Grade> {
  constructor(options = {}, edition = 1) {
    super(paperGhostsCampaign, "clean", options, edition);
  }

  /** The objectives that fail are the first ones. */
  end(grade: Grade) {
    this.goOn();
    for (const objective of this.state.objectives.slice(FAILURES[grade])) objective.status = "complete";
    return this.do({ do: "concede" }, SERVER);
  }

  /** Has the active seat lose this much cover now. */
  loseCover(count: number) {
    this.state.steps.push({ step: "lose-cover", seat: this.state.active, left: count });
    return this.do({ do: "prefer", stopOnce: false });
  }
}
