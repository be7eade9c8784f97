import type { Output } from "@feverline/protocol/routes";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../connection/api.ts";
import { useMe } from "../../connection/me.ts";
import { t } from "./messages.ts";

export function canPush(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window;
}

export function usePush(): UseQueryResult<Output<"getPush">> {
  const personId = useMe().data?.id;
  return useQuery({
    queryKey: ["push", personId],
    queryFn: () => api("getPush", {}),
    enabled: canPush() && personId !== undefined,
  });
}

export async function subscribe(publicKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t("push.denied"));
  await navigator.serviceWorker.register("/notices.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be for another key, and would then refuse this one.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() => Promise.reject(new Error(t("push.unreachable"))));
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await api("subscribePush", { endpoint: subscription.endpoint, p256dh, auth });
}

/** Why notices are not reaching this device, if they were asked for and are not. */
export function pushTrouble(push: Output<"getPush"> | undefined): string | undefined {
  if (push?.subscribed && Notification.permission !== "granted") return t("push.denied");
  if (!push?.failure) return undefined;
  return push.subscribed ? t("push.failed", { failure: push.failure }) : t("push.gone");
}
