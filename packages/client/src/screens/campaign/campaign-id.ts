import { createContext } from "react";

/** The campaign whose home or live game is on the screen. A replay and a tutorial have none. */
export const CampaignIdContext = createContext<string | null>(null);
