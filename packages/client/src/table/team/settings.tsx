import { playerAt, type WindowPreference } from "@feverline/rules/engine/state";
import type { Commands } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import { Choice } from "../../ui/controls/choice.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { usePreference } from "../../ui/preferences/preference.ts";
import { Settings } from "../../ui/preferences/settings-button.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { boardStyle, pace } from "../preferences.ts";

const WINDOWS: readonly WindowPreference[] = ["key", "always", "never"];
const PACES = ["normal", "fast", "off"] as const;
const KEYS = ["map", "arrows", "hand", "actions", "end", "undo", "escape"] as const;

/** One person's wishes, which go for all the seats that they run. */
function SeatWishes(): ReactNode {
  const { view, match } = useTable();
  const [first] = view.you;
  if (first === undefined || view.phase === "over") return null;
  const { windows = "key", stopOnce = false, standingConsent, showSpectators } = playerAt(view, first);
  function prefer(wishes: Commands["prefer"]): void {
    for (const seat of view.you) match.send(seat, { do: "prefer", ...wishes });
  }
  return (
    <>
      <Choice
        label={t("wish.windows")}
        value={windows}
        options={WINDOWS.map((value) => ({
          value,
          label: t(`wish.${value}`),
          hint: t(`wish.${value}.hint`),
        }))}
        onChange={(value) => prefer({ windows: value })}
      />
      {windows !== "always" && (
        <Switch
          label={t("wish.stop")}
          hint={t("wish.stop.hint")}
          isSelected={stopOnce}
          onChange={(on) => prefer({ stopOnce: on })}
        />
      )}
      <Switch
        label={t("wish.consent")}
        hint={t("wish.consent.hint")}
        isSelected={standingConsent}
        onChange={(on) => prefer({ standingConsent: on })}
      />
      {view.hands === "private" && (
        <Switch
          label={t("wish.spectators")}
          hint={t("wish.spectators.hint")}
          isSelected={showSpectators}
          onChange={(on) => prefer({ showSpectators: on })}
        />
      )}
    </>
  );
}

export default function TableSettings({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <SeatWishes />
      <Choice
        label={t("settings.pace")}
        value={usePreference(pace)}
        options={PACES.map((value) => ({ value, label: t(`pace.${value}`) }))}
        onChange={pace.set}
      />
      <Switch
        label={t("text.title")}
        hint={t("text.hint")}
        isSelected={usePreference(boardStyle) === "text"}
        onChange={(on) => boardStyle.set(on ? "text" : "map")}
      />
      <Settings />
      <h3>{t("keys.title")}</h3>
      <dl className="keys">
        {KEYS.map((name) => (
          <div key={name}>
            <dt>
              <kbd>{t(`keys.${name}.key`)}</kbd>
            </dt>
            <dd>{t(`keys.${name}`)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
