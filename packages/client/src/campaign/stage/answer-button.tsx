import type { ComponentProps, ReactElement } from "react";
import { Button } from "../../controls/button.tsx";
import { useStore } from "../../match/store.ts";
import { useTable } from "../../table/controls.ts";

/** It rests until the server has answered, so that a second press is not refused as stale. */
export function AnswerButton(props: ComponentProps<typeof Button>): ReactElement {
  const { sending } = useStore(useTable().match);
  return <Button {...props} isDisabled={sending || props.isDisabled} />;
}
