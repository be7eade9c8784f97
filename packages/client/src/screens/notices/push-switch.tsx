import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api, useSharedMutation } from "../../connection/api.ts";
import { Notice } from "../../ui/controls/states.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { t } from "./messages.ts";

async function subscribe(publicKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t("push.denied"));
  await navigator.serviceWorker.register("/notices.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be for another key, and would then refuse this one.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await api("subscribePush", { endpoint: subscription.endpoint, p256dh, auth });
}

export function PushSwitch(): ReactElement {
  const isAble = "serviceWorker" in navigator && "PushManager" in window;
  const mutation = useSharedMutation();
  const { data, refetch } = useQuery({
    queryKey: ["push"],
    queryFn: () => api("getPush", {}),
    enabled: isAble,
  });
  const change = async (isOn: boolean): Promise<void> => {
    await (isOn ? subscribe(data?.publicKey ?? "") : api("unsubscribePush", {}));
    await refetch();
  };
  return (
    <>
      <Switch
        label={t("push")}
        hint={t(isAble ? "push.hint" : "push.unable")}
        isSelected={data?.subscribed ?? false}
        isDisabled={!data}
        onChange={(isOn) => mutation.mutate(() => change(isOn))}
      />
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
    </>
  );
}
