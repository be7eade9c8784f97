import type { ReactElement } from "react";
import { api, useSharedMutation } from "../../connection/api.ts";
import { Notice } from "../../ui/controls/states.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { t } from "./messages.ts";
import { canPush, pushTrouble, subscribe, usePush } from "./push.ts";

export function PushSwitch(): ReactElement {
  const mutation = useSharedMutation();
  const { data, refetch } = usePush();
  const trouble = pushTrouble(data);
  const change = async (isOn: boolean): Promise<void> => {
    await (isOn ? subscribe(data?.publicKey ?? "") : api("unsubscribePush", {}));
    await refetch();
  };
  return (
    <>
      <Switch
        label={t("push")}
        hint={t(canPush() ? "push.hint" : "push.unable")}
        isSelected={data?.subscribed ?? false}
        isDisabled={!data}
        onChange={(isOn) => mutation.mutate(() => change(isOn))}
      />
      {trouble && <Notice tone="caution">{trouble}</Notice>}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
    </>
  );
}
