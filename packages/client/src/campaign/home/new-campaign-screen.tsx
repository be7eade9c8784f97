import "./home.css";
import type { CampaignGameId } from "@feverline/protocol/campaign";
import { LIMITS } from "@feverline/protocol/limits";
import { type ReactElement, useState } from "react";
import { useLocation, useParams } from "wouter";
import { api } from "../../app/api.ts";
import { Page } from "../../app/page.tsx";
import { Choice } from "../../controls/choice.tsx";
import { Failure } from "../../controls/states.tsx";
import { TextField } from "../../controls/text-field.tsx";
import { t as lobby } from "../../lobby/messages.ts";
import { NamedForm } from "../../people/named-form.tsx";
import { CAMPAIGN_GAMES, isCampaignGame } from "./games.ts";
import { t } from "./messages.ts";
import { useHomeLook } from "./use-campaign.ts";

const EPIDEMICS = [4, 5, 6] as const;
const HANDS = ["open", "private"] as const;

export default function NewCampaignScreen(): ReactElement {
  const { game } = useParams();
  return (
    <Page title={t("new.title")} width="narrow">
      {isCampaignGame(game) ? <NewCampaign game={game} /> : <Failure message={t("new.missing")} />}
    </Page>
  );
}

function NewCampaign({ game }: { game: CampaignGameId }): ReactElement {
  const [, navigate] = useLocation();
  const { data: look } = useHomeLook(game);
  const [name, setName] = useState("");
  const [options, setOptions] = useState({ ...CAMPAIGN_GAMES[game]?.options });

  const create = async (passphrase: string | undefined): Promise<void> => {
    const { id } = await api("createCampaign", { game, name: name.trim() || undefined, options, passphrase });
    navigate(`/campaigns/${id}`, { replace: true });
  };

  return (
    <div className="campaign-banner" data-look={look?.look}>
      <div className="campaign-picture">{look?.monthPicture(1)}</div>
      <div className="campaign-banner-words stack">
        <div>
          <p className="eyebrow">{lobby(`game.${game}`)}</p>
          <h1>{t("new.title")}</h1>
        </div>
        <p>{look?.premise}</p>
        <NamedForm action={t("new.create")} onSubmit={create} creates>
          <TextField
            label={t("new.name")}
            placeholder={t("new.name.hint")}
            value={name}
            onChange={setName}
            maxLength={LIMITS.titleLength}
          />
          {options.epidemics && (
            <Choice
              label={lobby("difficulty")}
              value={options.epidemics}
              options={EPIDEMICS.map((value) => ({
                value,
                label: lobby(`difficulty.${value}`),
                hint: t("new.difficulty.hint", { epidemics: value }),
              }))}
              onChange={(epidemics) => setOptions({ ...options, epidemics })}
            />
          )}
          <Choice
            label={lobby("hands")}
            value={options.hands ?? "private"}
            options={HANDS.map((value) => ({
              value,
              label: lobby(`hands.${value}`),
              hint: lobby(`hands.${value}.hint`),
            }))}
            onChange={(hands) => setOptions({ ...options, hands })}
          />
          <p className="soft small">{t("new.note")}</p>
        </NamedForm>
      </div>
    </div>
  );
}
