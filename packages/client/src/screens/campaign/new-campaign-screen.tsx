import "./campaign-home.css";
import type { CampaignGameId } from "@feverline/protocol/campaign";
import { LIMITS } from "@feverline/protocol/limits";
import { type ReactElement, useState } from "react";
import { useLocation, useParams } from "wouter";
import { api } from "../../connection/api.ts";
import { Choice } from "../../ui/controls/choice.tsx";
import { Failure } from "../../ui/controls/states.tsx";
import { TextField } from "../../ui/controls/text-field.tsx";
import { t as lobby } from "../lobby/messages.ts";
import type { Difficulty } from "../manifest/campaign-home.ts";
import { GameName } from "../manifest/game-name.tsx";
import { useGame, useNamedGame } from "../manifest/games.ts";
import { Page } from "../page/page.tsx";
import { NamedForm } from "../people/named-form.tsx";
import { t } from "./messages.ts";
import { useCampaignHome } from "./use-campaign.ts";

const EPIDEMICS = [4, 5, 6] as const;
const HANDS = ["open", "private"] as const;

export default function NewCampaignScreen(): ReactElement {
  const game = useNamedGame(useParams().game);
  return (
    <Page title={t("new.title")} width="narrow">
      {game?.campaign ? (
        <NewCampaign game={game.id as CampaignGameId} />
      ) : (
        <Failure message={t("new.missing")} />
      )}
    </Page>
  );
}

function NewCampaign({ game }: { game: CampaignGameId }): ReactElement {
  const [, navigate] = useLocation();
  const { data: home } = useCampaignHome(game);
  const [name, setName] = useState("");
  const [options, setOptions] = useState({ ...useGame(game).campaign?.options });
  const [level, setLevel] = useState<Difficulty>("standard");
  const difficulty = home?.difficulties && level;

  const create = async (passphrase: string | undefined): Promise<void> => {
    const { id } = await api("createCampaign", {
      game,
      name: name.trim() || undefined,
      options,
      difficulty,
      passphrase,
    });
    navigate(`/campaigns/${id}`, { replace: true });
  };

  return (
    <div className="campaign-banner" data-skin={home?.skin}>
      <div className="campaign-picture">{home?.monthPicture(1)}</div>
      <div className="campaign-banner-words stack">
        <div>
          <p className="eyebrow">
            <GameName game={game} />
          </p>
          <h1>{t("new.title")}</h1>
        </div>
        <p>{home?.premise}</p>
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
          {home?.difficulties && (
            <Choice
              label={lobby("difficulty")}
              value={level}
              options={home.difficulties.map((one) => ({ ...one, hint: t("new.level.hint", one) }))}
              onChange={setLevel}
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
