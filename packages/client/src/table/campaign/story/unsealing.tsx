import "./unsealing.css";
import type { ToldCard } from "@feverline/rules/campaign/record";
import type { ReactElement } from "react";
import { t } from "../messages.ts";

function Folder({ label }: { label: string }): ReactElement {
  return (
    <>
      <path className="unsealing-back" d="M20 50q0-8 8-8h86l14 14h164q8 0 8 8v148H20Z" />
      <g className="unsealing-contents">
        <path className="unsealing-paper" d="M44 66h232v136H44Z" />
        <path className="unsealing-lines" d="M64 88h120M64 104h192M64 118h192M64 132h150" />
      </g>
      <g className="unsealing-cover">
        <rect className="unsealing-front" x="20" y="74" width="280" height="140" rx="7" />
        <text className="unsealing-note" x="42" y="106">
          {t("sealed.file")}
        </text>
        <text className="unsealing-number" x="40" y="184">
          {label}
        </text>
        <path className="unsealing-cord" d="M232 74v140M238 74v140" />
        <path className="unsealing-seal" data-half="left" d="M236 118a26 26 0 0 0-2 52l5-12-8-10 7-9-7-11Z" />
        <path
          className="unsealing-seal"
          data-half="right"
          d="M236 118a26 26 0 1 1-2 52l5-12-8-10 7-9-7-11Z"
        />
      </g>
    </>
  );
}

function Crate({ label }: { label: string }): ReactElement {
  return (
    <>
      <g className="unsealing-contents">
        <path className="unsealing-paper" d="M84 96l62-8 12 96-62 8ZM160 90l68 6-8 96-68-6Z" />
        <path className="unsealing-lines" d="M98 110l36-5M100 124l36-5M174 108l38 3M173 122l38 3" />
      </g>
      <path className="unsealing-front" d="M46 84h228v130H46Z" />
      <path className="unsealing-cord" d="M46 116h228M46 149h228M46 182h228" />
      <path className="unsealing-back" d="M46 84h24v130H46ZM250 84h24v130h-24Z" />
      <path className="unsealing-nails" d="M58 100h0M58 198h0M262 100h0M262 198h0M58 149h0M262 149h0" />
      <text className="unsealing-number" x="160" y="176" textAnchor="middle">
        {label}
      </text>
      <g className="unsealing-lid">
        <path className="unsealing-back" d="M38 62h244v24H38Z" />
        <path className="unsealing-nails" d="M58 74h0M160 74h0M262 74h0" />
      </g>
    </>
  );
}

/** A file or a crate opens before everyone's eyes, and then gives way to what was in it. */
export function Unsealing({ card: { kind, label = "" } }: { card: ToldCard }): ReactElement | null {
  if (kind !== "file" && kind !== "crate") return null;
  return (
    <div className="unsealing">
      <svg viewBox="0 0 320 230" aria-hidden="true">
        {kind === "file" ? <Folder label={label} /> : <Crate label={label} />}
      </svg>
    </div>
  );
}
