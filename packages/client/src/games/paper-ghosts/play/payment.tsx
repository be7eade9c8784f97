import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import { NextStep } from "../../../table/choice/next-step.tsx";
import { useChoice } from "../../../table/choice/use-choice.ts";
import { t } from "./messages.ts";

interface PaymentProps {
  seat: SeatId;
  command: Command;
  asked?: string;
}

/** The last step of a picker of its own: which cards pay, or a button that names the only ones that can. */
export function Payment({ seat, command, asked = t("whichCards") }: PaymentProps): ReactNode {
  return <NextStep seat={seat} command={command} choice={useChoice()} asked={asked} />;
}
