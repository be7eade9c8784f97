import "./face.css";
import type { ReactElement } from "react";
import { OriginLines } from "../origins.tsx";
import type { Fact } from "../plugin/plugin.ts";
import type { Face } from "./campaign-ui.ts";

export function Facts({ facts }: { facts: readonly Fact[] }): ReactElement {
  return (
    <span className="face-facts">
      {facts.map(({ text, mark, tone, origins }) => (
        <span key={text} data-tone={tone}>
          {mark}
          <span>
            {text} <OriginLines origins={origins} />
          </span>
        </span>
      ))}
    </span>
  );
}

/** Phrasing content only, since it stands inside labels and buttons. */
export function FaceView({ face }: { face: Face }): ReactElement {
  const { title, subtitle, text, picture, facts = [] } = face;
  return (
    <span className="face">
      {picture && <span className="face-picture">{picture}</span>}
      <span className="face-words">
        <strong className="face-title" dir="auto">
          {title}
        </strong>{" "}
        {subtitle && <span className="face-subtitle">{subtitle} </span>}
        {text && <span className="face-text">{text} </span>}
        {facts.length > 0 && <Facts facts={facts} />}
      </span>
    </span>
  );
}
