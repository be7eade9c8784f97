import { useQuery } from "@tanstack/react-query";
import { api } from "./api.ts";

export interface ServerFacts {
  /** The address that links for other people should have. */
  origin: string;
  needsPassphrase: boolean;
}

export function useServerFacts(): ServerFacts {
  const { data } = useQuery({ queryKey: ["server"], queryFn: () => api("getServer", {}), staleTime: 60_000 });
  return { origin: data?.publicUrl ?? location.origin, needsPassphrase: data?.needsPassphrase ?? false };
}
