import type { ReactElement, SyntheticEvent } from "react";
import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
  type TextFieldProps,
} from "react-aria-components";

interface Props extends Omit<TextFieldProps, "children" | "className"> {
  label: string;
  isLabelHidden?: boolean;
  hint?: string;
  placeholder?: string;
  /** For text of several lines. */
  rows?: number;
}

/**
 * React Aria clears an error at the `change` event, when the field is left. The button below would then move up
 * between the press and the release, and the press would be lost.
 */
function recheck({ currentTarget: input }: SyntheticEvent<HTMLInputElement>): void {
  if (input.ariaInvalid) input.dispatchEvent(new Event("change"));
}

export function TextField({ label, isLabelHidden, hint, placeholder, rows, ...rest }: Props): ReactElement {
  return (
    <AriaTextField {...rest} className="field">
      <Label className={isLabelHidden ? "visually-hidden" : "field-label"}>{label}</Label>
      {rows ? (
        <TextArea className="field-input" placeholder={placeholder} dir="auto" rows={rows} />
      ) : (
        <Input className="field-input" placeholder={placeholder} dir="auto" onInput={recheck} />
      )}
      {hint && (
        <Text slot="description" className="field-hint">
          {hint}
        </Text>
      )}
      <FieldError className="field-error" />
    </AriaTextField>
  );
}
