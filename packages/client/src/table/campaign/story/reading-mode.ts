import { createContext } from "react";

/** Whether story cards fill the screen, to be read from across a room. Only a shared screen turns it on. */
export const ReadingModeContext = createContext(false);
