import { LIMITS } from "@feverline/protocol/limits";
import type { ProposedTime } from "@feverline/protocol/night";
import { type ReactElement, useState } from "react";
import { Form } from "react-aria-components";
import { api } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { TextField } from "../../../ui/controls/text-field.tsx";
import { t } from "./messages.ts";
import { nightTime, ownZone } from "./time.ts";
import { useNightChange } from "./use-night.ts";

/** The server turns the clock's time into an instant, since a browser would quietly shift one that is skipped. */
export function ProposalForm({
  campaignId,
  times,
}: {
  campaignId: string;
  times: ProposedTime[];
}): ReactElement {
  const [date, setDate] = useState("");
  const [clock, setClock] = useState("19:00");
  const [note, setNote] = useState("");
  const { mutate, isPending, data, error } = useNightChange(campaignId, async (time: string) => {
    const plan = await api("proposeTime", {
      campaignId,
      time,
      zone: ownZone(),
      note: note.trim() || undefined,
    });
    setNote("");
    return plan;
  });
  const proposed = times.find(({ id }) => id === data?.timeId);
  return (
    <Form
      className="panel stack"
      aria-label={t("propose")}
      onSubmit={(submission) => {
        submission.preventDefault();
        if (!isPending) mutate(`${date}T${clock}`);
      }}
    >
      <h2>{t("propose")}</h2>
      <div className="night-when">
        <TextField label={t("propose.date")} type="date" value={date} onChange={setDate} isRequired />
        <TextField label={t("propose.time")} type="time" value={clock} onChange={setClock} isRequired />
      </div>
      <TextField
        label={t("propose.note")}
        value={note}
        onChange={setNote}
        maxLength={LIMITS.nightNoteLength}
        autoComplete="off"
      />
      <Button type="submit" variant="primary" isPending={isPending}>
        {t("propose.send")}
      </Button>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {proposed && (
        <Notice tone={data?.repeated ? "caution" : "good"}>
          {t(data?.repeated ? "propose.repeated" : "propose.done", { time: nightTime(proposed.startsAt) })}
        </Notice>
      )}
    </Form>
  );
}
