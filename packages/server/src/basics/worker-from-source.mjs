// A thread does not inherit its parent's TypeScript loader, so a server that runs unbundled starts from here.
import { register as registerCommonJs } from "tsx/cjs/api";
import { register } from "tsx/esm/api";

register();
registerCommonJs();

export default async function run({ folder, name, task }) {
  return (await import(`../${folder}/worker.ts`))[name](task);
}
