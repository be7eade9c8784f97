import type { Future, Table } from "@feverline/protocol/table";
import { GitBranch } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { api } from "../../connection/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/choice.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { useGame } from "../manifest/games.ts";
import { NamedForm } from "../people/named-form.tsx";
import { t } from "./messages.ts";

const FUTURES = ["same", "fresh"] as const;
const COMPANY = ["alone", "together"] as const;

interface TryProps {
  /** A finished game. */
  table: Pick<Table, "id" | "game">;
  /** The state to play on from. */
  stateID: number;
  isDisabled?: boolean;
}

/** A button that leads to a new table at one moment of a game, if it is a game that can be repeated. */
export default function TryFromHere({ table, stateID, isDisabled }: TryProps): ReactElement | null {
  // A replay may run on behind the dialog.
  const [chosen, setChosen] = useState<number>();
  if (!useGame(table.game).singleGame?.repeats) return null;
  return (
    <>
      <Button icon={GitBranch} isDisabled={isDisabled} onPress={() => setChosen(stateID)}>
        {t("try")}
      </Button>
      {chosen !== undefined && (
        <Dialog title={t("try")} onClose={() => setChosen(undefined)}>
          <TryForm table={table} stateID={chosen} />
        </Dialog>
      )}
    </>
  );
}

function TryForm({ table, stateID }: TryProps): ReactElement {
  const [, navigate] = useLocation();
  const [future, setFuture] = useState<Future>("same");
  const [company, setCompany] = useState<(typeof COMPANY)[number]>("alone");
  const open = async (passphrase: string | undefined): Promise<void> => {
    const alone = company === "alone";
    const { id } = await api("tryFrom", { tableId: table.id, stateID, future, alone, passphrase });
    // If it does not start, its waiting room has a button for that.
    if (alone) await api("startTable", { tableId: id }).catch(() => undefined);
    navigate(`/tables/${id}`);
  };
  return (
    <>
      <p className="soft">{t("try.lead")}</p>
      <NamedForm action={t(`try.go.${company}`)} onSubmit={open} creates>
        <Choice
          label={t("try.future")}
          value={future}
          options={FUTURES.map((value) => ({
            value,
            label: t(`try.${value}`),
            hint: t(`try.${value}.hint`),
          }))}
          onChange={setFuture}
        />
        <Choice
          label={t("try.company")}
          value={company}
          options={COMPANY.map((value) => ({
            value,
            label: t(`try.${value}`),
            hint: t(`try.${value}.hint`),
          }))}
          onChange={setCompany}
        />
      </NamedForm>
    </>
  );
}
