import { SERVER } from "@feverline/rules/engine/vocabulary";
import { CampaignGroup } from "../../testing/group.ts";
import { longYearCampaign } from "../campaign.ts";

export class Group extends CampaignGroup<"won" | "lost"> {
  constructor(options = {}, edition = 1) {
    super(longYearCampaign, "won", options, edition);
  }

  end(outcome: "won" | "lost") {
    this.goOn();
    if (outcome === "lost") return this.do({ do: "concede" }, SERVER);
    for (const objective of this.state.objectives) objective.status = "complete";
    return this.do({ do: "prefer", stopOnce: false });
  }
}
