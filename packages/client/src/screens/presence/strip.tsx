import "./presence.css";
import type { ReactElement } from "react";
import { useSharedMutation } from "../../connection/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/controls/states.tsx";

interface StripProps {
  words: string;
  /** By the words on each button. `false` stands for one that does not apply. */
  requests: Record<string, (() => Promise<unknown>) | false>;
}

/** A line about the group, with what the reader can do about it. */
export function Strip({ words, requests }: StripProps): ReactElement {
  const mutation = useSharedMutation();
  return (
    <div className="strip">
      <span role="status">{words}</span>
      {Object.entries(requests).map(
        ([label, request]) =>
          request && (
            <Button key={label} isPending={mutation.isPending} onPress={() => mutation.mutate(request)}>
              {label}
            </Button>
          ),
      )}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
    </div>
  );
}
