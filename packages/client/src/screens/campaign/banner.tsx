import type { Campaign } from "@feverline/protocol/campaign";
import type { ReactElement } from "react";
import { t as frame } from "../../table/campaign/messages.ts";
import { gameName } from "../../table/campaign/months.ts";
import { YearLine } from "../../table/campaign/year-line.tsx";
import { t as lobby } from "../lobby/messages.ts";
import type { CampaignHome } from "../manifest/campaign-home.ts";
import { GameName } from "../manifest/game-name.tsx";
import { t } from "./messages.ts";
import { NextGame } from "./next-game.tsx";

export function Banner({ campaign, home }: { campaign: Campaign; home: CampaignHome }): ReactElement {
  const standing = campaign.record.campaign;
  const { ending, funding, month } = standing;
  const { epidemics, hands, difficulty } = home.settings(campaign.record.marks);
  const level = home.difficulties?.find(({ value }) => value === difficulty);
  return (
    <div className="campaign-banner">
      <div className="campaign-picture">{home.monthPicture(month)}</div>
      <div className="campaign-banner-words campaign-standing">
        <div className="stack">
          <div>
            <p className="eyebrow">
              <GameName game={campaign.game} />
            </p>
            <h1 className="typed-title" dir="auto">
              {campaign.name}
            </h1>
          </div>
          <YearLine campaign={standing} />
        </div>
        <div className="campaign-next">
          {ending ? (
            <>
              <h2>{t("finished", { score: ending.score })}</h2>
              <a href={`/campaigns/${campaign.id}#epilogue`} className="button" data-variant="primary">
                {t("epilogue")}
              </a>
            </>
          ) : (
            <>
              <h2>{gameName(standing)}</h2>
              <div className="row">
                <span className="tag">{frame("funding.of", { funding })}</span>
                {epidemics && <span className="tag">{lobby(`difficulty.${epidemics}`)}</span>}
                {level && <span className="tag">{level.label}</span>}
                <span className="tag">{t(`hands.${hands}`)}</span>
              </div>
              <NextGame campaign={campaign} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}
