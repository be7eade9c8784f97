export { outbreakPlugin as default } from "../outbreak/table/plugin.tsx";
