import { ProblemError } from "@feverline/protocol/errors";
import type { Notebook } from "@feverline/protocol/notebook";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { use } from "react";
import { api } from "../../../connection/api.ts";
import { CampaignIdContext } from "../../../screens/campaign/campaign-id.ts";

function keyOf(campaignId: string | null): unknown[] {
  return ["campaign", campaignId, "notebook"];
}

async function fetchNotebook(campaignId: string | null): Promise<Notebook | null> {
  try {
    return campaignId === null ? null : await api("getNotebook", { campaignId });
  } catch (error) {
    if (error instanceof ProblemError && error.code === "forbidden") return null;
    throw error;
  }
}

/** `null` for someone who only watches. */
export function useNotebook(): UseQueryResult<Notebook | null> {
  const campaignId = use(CampaignIdContext);
  return useQuery({ queryKey: keyOf(campaignId), queryFn: () => fetchNotebook(campaignId), gcTime: 0 });
}

type Writing = (campaignId: string) => Promise<Notebook>;

/** Changes go one at a time, so that the last one made is the one that stands. */
export function useWriting(): UseMutationResult<Notebook, Error, Writing> {
  const campaignId = use(CampaignIdContext) ?? "";
  const queries = useQueryClient();
  return useMutation({
    scope: { id: "notebook" },
    mutationFn: (write: Writing) => write(campaignId),
    onSuccess: (notebook) => queries.setQueryData(keyOf(campaignId), notebook),
  });
}
