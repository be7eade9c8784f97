import { useSyncExternalStore } from "react";

/** Where the style sheets change to a phone's layout, upright or on its side. */
const PHONE = "(width < 760px), (height < 520px)";

function subscribe(listener: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

export function usePhone(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(PHONE).matches);
}
