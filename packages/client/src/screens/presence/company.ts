import type { Output } from "@feverline/protocol/routes";
import type { Table } from "@feverline/protocol/table";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../connection/api.ts";

export type Company = Output<"getCompany">["people"];

const REFRESH_MS = 3000;

/** A table's people, and when each was last there. It is empty for a spectator. */
export function useCompany({ id: tableId, you }: Table): Company {
  const { data } = useQuery({
    queryKey: ["company", tableId],
    queryFn: () => api("getCompany", { tableId }),
    refetchInterval: REFRESH_MS,
    enabled: you.role === "player",
  });
  return data?.people ?? [];
}
