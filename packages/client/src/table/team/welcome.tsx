import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStore } from "../../connection/store.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { seatAppearance } from "../words.tsx";
import "./team.css";

/** Tells a player who they are, from the deal until they first do something. */
export function Welcome(): ReactNode {
  const table = useTable();
  const { selected, choice, hint, sheet } = useStore(table.desk);
  const { beat } = useStore(table.playback);
  const [dismissed, setDismissed] = useState(false);
  const { you, turn, seats, phase, prompt, active, canUndo } = table.view;
  const [seat] = you;
  const acted = you.includes(active) && (canUndo || phase !== "actions");
  if (!dismissed && turn > 0 && (selected || choice || hint || sheet || acted)) setDismissed(true);
  if (dismissed || seat === undefined || you.length > 1 || turn > seats.length) return null;
  if (phase !== "actions" || prompt || beat) return null;
  const { who, name, ability, portrait } = seatAppearance(table, seat);
  return (
    <section className="welcome" data-over-map aria-label={t("welcome.title", { who })}>
      {portrait(64)}
      <div>
        <h2>{t("welcome.title", { who })}</h2>
        <p>
          <strong>{name}.</strong> {ability}
        </p>
      </div>
      <IconButton label={t("close")} icon={X} onPress={() => setDismissed(true)} />
    </section>
  );
}
