import "./presence.css";
import type { ReactElement } from "react";
import { useErrand } from "../app/api.ts";
import { Button } from "../controls/button.tsx";
import { Notice } from "../controls/states.tsx";

interface StripProps {
  words: string;
  /** By the words on each button. `false` stands for one that does not apply. */
  requests: Record<string, (() => Promise<unknown>) | false>;
}

/** A line about the group, with what the reader can do about it. */
export function Strip({ words, requests }: StripProps): ReactElement {
  const errand = useErrand();
  return (
    <div className="strip">
      <span role="status">{words}</span>
      {Object.entries(requests).map(
        ([label, request]) =>
          request && (
            <Button key={label} isPending={errand.isPending} onPress={() => errand.mutate(request)}>
              {label}
            </Button>
          ),
      )}
      {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
    </div>
  );
}
