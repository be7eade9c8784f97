import type { LucideIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "./button.tsx";
import { Confirm } from "./dialog.tsx";

interface ConfirmButtonProps {
  label: string;
  icon?: LucideIcon;
  /** What will happen. */
  warning: string;
  onConfirm: () => void;
}

/** For something that is hard to take back. */
export function ConfirmButton({ label, icon, warning, onConfirm }: ConfirmButtonProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon={icon} onPress={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Confirm
          title={`${label}?`}
          action={label}
          isDangerous
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          <p>{warning}</p>
        </Confirm>
      )}
    </>
  );
}
