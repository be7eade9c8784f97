import type { Option } from "@feverline/rules/campaign/decisions";
import { MAX_NAME_LENGTH } from "@feverline/rules/campaign/proposals";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { TextField } from "../../../ui/controls/text-field.tsx";
import { useTable } from "../../controls.ts";
import type { TopicUi } from "../campaign-ui.ts";
import { t } from "../messages.ts";
import { type Draft, withDetail } from "./draft.ts";
import { partFace, partLabel } from "./faces.ts";
import { Tiles } from "./tiles.tsx";

interface DetailsProps {
  topic: TopicUi;
  option: Option;
  draft: Draft;
  onChange(draft: Draft): void;
  children: ReactNode;
}

function Parts({ topic, option, draft, onChange }: Omit<DetailsProps, "children">): ReactNode {
  const table = useTable();
  if (topic.Details) {
    const change = (details: string[]): void => onChange({ ...draft, details });
    return <topic.Details option={option} details={draft.details} onChange={change} />;
  }
  return option.parts?.map((part, index) => {
    const faces = new Map(part.values?.map((value) => [value, partFace(topic, value, part, table, option)]));
    const isWordy = [...faces.values()].some(({ text, subtitle }) => text ?? subtitle);
    return (
      <Tiles
        key={part.name}
        label={partLabel(topic, part, option)}
        layout={isWordy ? "rows" : "chips"}
        faces={faces}
        picked={draft.details.slice(index, index + 1)}
        onChange={([value = ""]) => onChange(withDetail(draft, index, value))}
      />
    );
  });
}

/** What the picked option still needs: its parts, and a name. */
export function Details({ children, ...props }: DetailsProps): ReactElement | null {
  const { topic, option, draft, onChange } = props;
  const frame = useRef<HTMLDivElement>(null);
  const hasParts = Boolean(option.parts?.length);
  // The parts may lie below the fold. Someone who is arrowing through the options is left where they are.
  useEffect(() => {
    if (!hasParts || !option.id || document.activeElement?.matches(":focus-visible")) return;
    frame.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, [option.id, hasParts]);
  if (!hasParts && option.write === undefined) return null;
  return (
    <div ref={frame} className="stack decision-details">
      {children}
      <Parts {...props} />
      {option.write !== undefined && (
        <TextField
          label={topic.nameLabel ?? t("decision.name")}
          value={draft.text}
          placeholder={option.write}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          onChange={(text) => onChange({ ...draft, text })}
        />
      )}
    </div>
  );
}
