import { Check } from "lucide-react";
import { type ReactElement, useId } from "react";
import type { Face } from "../campaign-ui.ts";
import { FaceView } from "../face.tsx";

interface TilesProps {
  label: string;
  isLabelHidden?: boolean;
  layout: "cards" | "rows" | "chips";
  faces: ReadonlyMap<string, Face>;
  picked: readonly string[];
  isMultiple?: boolean;
  isDisabled?: boolean;
  /** Without it, they all are. */
  isFree?(id: string): boolean;
  onChange(picked: string[]): void;
}

/** Radio buttons, or check boxes, that look like what they stand for. */
export function Tiles(props: TilesProps): ReactElement {
  const { label, isLabelHidden, layout, faces, picked, isMultiple, isDisabled, isFree, onChange } = props;
  const name = useId();
  const toggle = (id: string): void => {
    if (!isMultiple) onChange([id]);
    else onChange(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  };
  return (
    <fieldset className="tiles-field" disabled={isDisabled}>
      <legend className={isLabelHidden ? "visually-hidden" : "field-label"}>{label}</legend>
      <div className="tiles" data-layout={layout}>
        {[...faces].map(([id, face]) => (
          <label key={id} className="tile">
            <input
              type={isMultiple ? "checkbox" : "radio"}
              name={name}
              value={id}
              checked={picked.includes(id)}
              disabled={isFree && !isFree(id)}
              onChange={() => toggle(id)}
            />
            <FaceView face={face} />
            {picked.includes(id) && <Check className="tile-tick" size={22} strokeWidth={3} aria-hidden />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
