import type { CampaignHome, HomeYear } from "../manifest/campaign-home.ts";

export interface MarksProps {
  year: HomeYear;
  home: CampaignHome;
}
