import type { ReactElement } from "react";
import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  type TextFieldProps,
} from "react-aria-components";

interface Props extends Omit<TextFieldProps, "children" | "className"> {
  label: string;
  isLabelHidden?: boolean;
  hint?: string;
  placeholder?: string;
}

export function TextField({ label, isLabelHidden, hint, placeholder, ...rest }: Props): ReactElement {
  return (
    <AriaTextField {...rest} className="field">
      <Label className={isLabelHidden ? "visually-hidden" : "field-label"}>{label}</Label>
      <Input className="field-input" placeholder={placeholder} dir="auto" />
      {hint && (
        <Text slot="description" className="field-hint">
          {hint}
        </Text>
      )}
      <FieldError className="field-error" />
    </AriaTextField>
  );
}
