import "./line-up.css";
import type { LineUp } from "@feverline/rules/campaign/line-up/line-up";
import { personAt } from "@feverline/rules/campaign/voters";
import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import { type ReactElement, useEffect } from "react";
import { useTable } from "../../controls.ts";
import { Choosing } from "./choosing.tsx";
import { Gathering } from "./gathering.tsx";
import { sayReady, seatWithSay } from "./readiness.tsx";

export default function LineUpSheet(props: { lineUp: LineUp; prompt: PromptOf<"decision"> }): ReactElement {
  const { view, match } = useTable();
  // Until it has heard from us, the table takes us for a program that is waiting for its prompt.
  const voter = seatWithSay(view, null);
  const isStranger = voter !== undefined && !props.lineUp.joined.includes(personAt(view, voter));
  useEffect(() => void (isStranger && sayReady(match, false)), [isStranger, match]);
  return props.lineUp.stage === "gathering" ? <Gathering {...props} /> : <Choosing lineUp={props.lineUp} />;
}
