import type { ReactElement } from "react";
import { Switch as AriaSwitch, type SwitchProps } from "react-aria-components";

interface Props extends Omit<SwitchProps, "children" | "className"> {
  label: string;
  hint?: string;
}

export function Switch({ label, hint, ...rest }: Props): ReactElement {
  return (
    <AriaSwitch {...rest} className="switch">
      <span className="switch-words">
        <span className="field-label">{label}</span>
        {hint && <span className="field-hint">{hint}</span>}
      </span>
      <span className="switch-track" />
    </AriaSwitch>
  );
}
