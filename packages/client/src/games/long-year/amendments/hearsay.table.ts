// These rumours start in another way, but look the same and are answered in the same way.
export { default } from "./rumours.table.ts";
