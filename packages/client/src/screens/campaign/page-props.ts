import type { RecordView } from "@feverline/rules/campaign/record";
import type { CampaignHome, HomeYear } from "../manifest/campaign-home.ts";

export interface MarksProps {
  year: HomeYear;
  home: CampaignHome;
}

export interface PageProps {
  record: RecordView;
  home: CampaignHome;
}
