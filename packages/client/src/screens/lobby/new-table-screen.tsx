import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { LIMITS, MAX_SEATS } from "@feverline/protocol/limits";
import type { Input } from "@feverline/protocol/routes";
import { type ReactElement, useState } from "react";
import { useLocation, useParams } from "wouter";
import { api } from "../../connection/api.ts";
import { TextField } from "../../ui/controls/text-field.tsx";
import { useGames } from "../manifest/games.ts";
import { Page } from "../page/page.tsx";
import { NamedForm } from "../people/named-form.tsx";
import { t } from "./messages.ts";
import { SetupOptions } from "./options-form.tsx";

export default function NewTableScreen(): ReactElement {
  const games = useGames();
  const asked = useParams().game;
  const game = games.find(({ id, singleGame }) => id === asked && singleGame) ?? games[0];
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [seatCount, setSeatCount] = useState<number>(MAX_SEATS);
  const [options, setOptions] = useState(DEFAULT_OPTIONS);

  const create = async (passphrase: string | undefined): Promise<void> => {
    const table = await api("createTable", {
      game: game.id as Input<"createTable">["game"],
      name: name.trim() || undefined,
      seatCount,
      options,
      passphrase,
    });
    navigate(`/tables/${table.id}`, { replace: true });
  };

  return (
    <Page title={t("new.title")} width="narrow">
      <div>
        <p className="eyebrow">{game.name}</p>
        <h1>{t("new.title")}</h1>
        <p className="soft">{t("new.lead")}</p>
      </div>
      <div className="panel">
        <NamedForm action={t("new.create")} onSubmit={create} creates>
          <TextField
            label={t("new.name")}
            placeholder={t("new.name.hint")}
            value={name}
            onChange={setName}
            maxLength={LIMITS.titleLength}
          />
          <SetupOptions
            game={game.id}
            seatCount={seatCount}
            onSeatCount={setSeatCount}
            options={options}
            onChange={(change) => setOptions({ ...options, ...change })}
          />
        </NamedForm>
      </div>
    </Page>
  );
}
