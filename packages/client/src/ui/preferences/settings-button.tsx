import { SunMoon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Switch } from "../controls/switch.tsx";
import { playSound, sound } from "../sound/sound.ts";
import { theme } from "../theme/theme.ts";
import { t } from "./messages.ts";
import { usePreference } from "./preference.ts";

const THEMES = ["system", "light", "dark"] as const;

function switchSound(isOn: boolean): void {
  sound.set(isOn ? "on" : "off");
  playSound("turn");
}

export function Settings(): ReactElement {
  return (
    <>
      <Choice
        label={t("theme")}
        value={usePreference(theme)}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        onChange={theme.set}
      />
      <Switch
        label={t("sound")}
        hint={t("sound.hint")}
        isSelected={usePreference(sound) === "on"}
        onChange={switchSound}
      />
    </>
  );
}

export function SettingsButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton label={t("title")} icon={SunMoon} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("title")} onClose={() => setOpen(false)}>
          <Settings />
        </Dialog>
      )}
    </>
  );
}
