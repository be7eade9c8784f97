import "./line-up.css";
import type { LineUp } from "@feverline/rules/campaign/line-up/line-up";
import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import type { ReactElement } from "react";
import { Choosing } from "./choosing.tsx";
import { Gathering } from "./gathering.tsx";

export default function LineUpSheet(props: { lineUp: LineUp; prompt: PromptOf<"decision"> }): ReactElement {
  return props.lineUp.stage === "gathering" ? <Gathering {...props} /> : <Choosing lineUp={props.lineUp} />;
}
