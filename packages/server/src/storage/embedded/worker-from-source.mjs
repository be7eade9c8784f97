// A thread does not inherit its parent's TypeScript loader, so a server that runs unbundled starts from here.
import { tsImport } from "tsx/esm/api";

await tsImport("./worker.ts", import.meta.url);
