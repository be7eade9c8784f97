import { preference } from "../ui/preferences/preference.ts";

export const boardStyle = preference("board", ["map", "text"]);
export const pace = preference("pace", ["normal", "fast", "off"]);
