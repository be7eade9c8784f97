import { CalendarPlus, CalendarX } from "lucide-react";
import type { ReactElement } from "react";
import { t } from "./messages.ts";

export function CalendarLink({ campaignId, isOff }: { campaignId: string; isOff: boolean }): ReactElement {
  const Icon = isOff ? CalendarX : CalendarPlus;
  return (
    <a className="button" href={`/api/campaigns/${campaignId}/night.ics`} download>
      <Icon size={18} aria-hidden />
      {t(isOff ? "calendar.off" : "calendar")}
    </a>
  );
}
