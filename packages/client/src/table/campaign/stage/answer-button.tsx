import type { ComponentProps, ReactElement } from "react";
import { useStore } from "../../../connection/store.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useTable } from "../../controls.ts";

/** It rests until the server has answered, so that a second press is not refused as stale. */
export function AnswerButton(props: ComponentProps<typeof Button>): ReactElement {
  const { sending } = useStore(useTable().match);
  return <Button {...props} isDisabled={sending || props.isDisabled} />;
}
