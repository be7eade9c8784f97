import type { RecordView } from "@feverline/rules/campaign/record";
import type { CampaignHome } from "../manifest/campaign-home.ts";

export interface PageProps {
  record: RecordView;
  home: CampaignHome;
}
