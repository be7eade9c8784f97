import type { Gallery, Subject } from "@feverline/rules/campaign/pictures";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext } from "react";
import { api } from "../../../connection/api.ts";

/** Whose pictures the screens below it show. Without one, as in a game that runs in the browser, there are none. */
export interface GallerySource {
  /** A campaign, or one of its tables. */
  groupId: string;
  /**
   * For a page that shows many, how many cards its record has: all the pictures are fetched at once, and again when
   * this changes. Without it each is fetched as it is shown.
   */
  cardsRead?: number;
}

export const GalleryContext = createContext<GallerySource | null>(null);

async function fetchGallery(groupId: string, only?: Subject): Promise<Gallery> {
  return (await api("getPictures", { groupId, ...(only && { only }) })).pictures;
}

export function useGallery({ groupId, cardsRead }: GallerySource, subject: Subject): UseQueryResult<Gallery> {
  const only = cardsRead === undefined ? subject : undefined;
  return useQuery({
    queryKey: ["pictures", groupId, only ?? cardsRead],
    queryFn: () => fetchGallery(groupId, only),
    // One that was sealed when it was asked for may have been opened since.
    staleTime: ({ state }) => (only && !state.data?.[only] ? 0 : Number.POSITIVE_INFINITY),
  });
}
