export { outbreakPlugin as default } from "./plugin.tsx";
