import "./deals.css";
import { CalendarDays } from "lucide-react";
import type { ReactElement } from "react";
import { LinkButton } from "../../ui/controls/button.tsx";
import { t } from "./messages.ts";
import { turnout, useDaily } from "./use-daily.ts";

/** For the home page. */
export function DailyCard(): ReactElement {
  const { data: daily } = useDaily();
  return (
    <section className="panel daily-card">
      <CalendarDays size={32} aria-hidden />
      <div>
        <h2>{t("daily")}</h2>
        <p className="soft">
          {t("daily.blurb")} {daily && turnout(daily)}
        </p>
      </div>
      <LinkButton href="/daily">{t(daily?.yours?.over ? "daily.seeResults" : "daily.see")}</LinkButton>
    </section>
  );
}
