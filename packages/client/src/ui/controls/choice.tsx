import type { ReactElement, ReactNode } from "react";
import { Label, Radio, RadioGroup, Text } from "react-aria-components";

interface ChoiceProps<Value> {
  label: string;
  /** `null` until one is chosen. */
  value: Value | null;
  options: readonly { value: Value; label: ReactNode; hint?: string }[];
  onChange: (value: Value) => void;
  isDisabled?: boolean;
}

/** One of a few, side by side. The chosen option's hint shows beneath. */
export function Choice<Value extends string | number>({
  label,
  value,
  options,
  onChange,
  isDisabled,
}: ChoiceProps<Value>): ReactElement {
  const hint = options.find((option) => option.value === value)?.hint;
  const choose = (key: string): void => {
    const chosen = options.find((option) => String(option.value) === key);
    if (chosen) onChange(chosen.value);
  };
  return (
    <RadioGroup
      className="field"
      orientation="horizontal"
      value={value === null ? null : String(value)}
      onChange={choose}
      isDisabled={isDisabled}
    >
      <Label className="field-label">{label}</Label>
      <div className="choice">
        {options.map((option) => (
          <Radio key={option.value} value={String(option.value)} className="choice-option">
            {option.label}
          </Radio>
        ))}
      </div>
      {hint && (
        <Text slot="description" className="field-hint">
          {hint}
        </Text>
      )}
    </RadioGroup>
  );
}
