import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button, IconButton } from "./button.tsx";
import { t } from "./messages.ts";
import { recentPress } from "./second-press.ts";

interface DialogProps {
  title: string;
  /** Without it the dialog cannot be dismissed: it must be answered. */
  onClose?: () => void;
  size?: "narrow" | "wide";
  children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it is a sheet at the foot of the screen. */
export function Dialog({ title, onClose, size = "narrow", children }: DialogProps): ReactElement {
  return (
    <ModalOverlay
      className="dialog-scrim"
      isOpen
      isDismissable={onClose !== undefined}
      isKeyboardDismissDisabled={onClose === undefined}
      onOpenChange={onClose}
    >
      <Modal className="dialog" data-size={size}>
        <AriaDialog className="dialog-frame">
          <div className="dialog-head">
            <Heading slot="title" level={2} className="typed-title">
              {title}
            </Heading>
            {onClose && <IconButton label={t("close")} icon={X} onPress={onClose} />}
          </div>
          <div className="dialog-body stack">{children}</div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  isDangerous?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** In order of preference. */
const PLACES = ["usual", "top", "bottom", "swapped"];
const CLEARANCE_PX = 48;

/** Moves the dialog, if need be, so that its confirming button is not where the finger is. */
function keepFromFinger(button: HTMLButtonElement | null): void {
  const finger = recentPress();
  const scrim = button?.closest<HTMLElement>(".dialog-scrim");
  if (!button || !finger || !scrim) return;
  const clearances = PLACES.map((place) => {
    scrim.dataset.place = place;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.min(
      CLEARANCE_PX,
      Math.max(left - finger.x, finger.x - right, top - finger.y, finger.y - bottom),
    );
  });
  scrim.dataset.place = PLACES[clearances.indexOf(Math.max(...clearances))];
}

/** The one way to ask before something that cannot be undone. */
export function Confirm({
  title,
  action,
  isDangerous,
  onConfirm,
  onClose,
  children,
}: ConfirmProps): ReactElement {
  const goAhead = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div className="dialog-actions">
        <Button onPress={onClose}>{t("cancel")}</Button>
        <Button ref={keepFromFinger} variant={isDangerous ? "danger" : "primary"} onPress={goAhead}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
