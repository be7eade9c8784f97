// Finds the imports that go up a floor, or make a loop between folders that share one.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { parseSync, Visitor } from "vite";

/** A test may use a real game or a whole server, whichever floor its subject is on. */
const TEST_CODE = /\.test\.tsx?$|(^|\/)testing\//;

/**
 * `floors` lists the top folders and files of `root`, highest first. Those in one inner list share a floor and
 * may not import each other. The folders inside a `name/*` may, but not in a loop.
 */
export function faultsOf(root, floors) {
  const files = readdirSync(root, { recursive: true })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => /\.(tsx?|css)$/.test(file));
  const faults = [];
  const siblings = new Map();
  for (const file of files.filter((name) => !TEST_CODE.test(name))) {
    const from = placeOf(file, floors);
    if (!from) {
      faults.push(`${file} is on no floor`);
      continue;
    }
    for (const target of targetsOf(file, readFileSync(`${root}/${file}`, "utf8"), files)) {
      const to = placeOf(target, floors);
      const edge = `${file} imports ${target}`;
      if (TEST_CODE.test(target)) faults.push(`${edge}, which is test code`);
      else if (!to || to.folder === from.folder || to.depth > from.depth) continue;
      else if (to.depth < from.depth) faults.push(`${edge}, which is on a higher floor`);
      else if (to.entry !== from.entry) faults.push(`${edge}, which shares its floor`);
      else siblings.set(from.folder, (siblings.get(from.folder) ?? new Map()).set(to.folder, edge));
    }
  }
  return [...faults, ...loopsIn(siblings).map((edges) => `a loop: ${edges.join("; ")}`)];
}

function placeOf(file, floors) {
  const [top, second] = file.split("/");
  for (const [depth, floor] of floors.entries()) {
    const entries = [floor].flat();
    if (entries.includes(top)) return { depth, entry: top, folder: top };
    if (entries.includes(`${top}/*`)) return { depth, entry: top, folder: `${top}/${second}` };
  }
  return undefined;
}

/** A glob or a computed path counts as importing every source file below its fixed start. */
function targetsOf(file, text, files) {
  const paths = file.endsWith(".css") ? pathsInStyles(text) : pathsInCode(file, text);
  return paths
    .filter((path) => /^(\.|\/src\/)/.test(path))
    .flatMap((path) => {
      const target = path.startsWith("/")
        ? path.slice("/src/".length)
        : posix.join(posix.dirname(file), path);
      const [start] = target.split(/[*{]/);
      if (start === target) return target;
      return files.filter((other) => other.startsWith(start) && !TEST_CODE.test(other));
    });
}

function pathsInStyles(text) {
  return [...text.matchAll(/(?:@import\s+["']|url\(["']?)([^"')]+)/g)].map(([, path]) => path);
}

function pathsInCode(file, text) {
  const paths = [];
  const note = (node) => {
    if (node?.type === "ArrayExpression") node.elements.forEach(note);
    else if (node?.type === "TemplateLiteral")
      paths.push(node.quasis.map(({ value }) => value.raw).join("*"));
    else if (typeof node?.value === "string") paths.push(node.value);
  };
  const noteSource = ({ source }) => note(source);
  const isOfImportMeta = (node) => node?.object?.type === "MetaProperty";
  new Visitor({
    ImportDeclaration: noteSource,
    ImportExpression: noteSource,
    ExportAllDeclaration: noteSource,
    ExportNamedDeclaration: noteSource,
    TSImportType: noteSource,
    TSModuleDeclaration: ({ id }) => note(id),
    CallExpression: ({ callee, arguments: [path] }) => isOfImportMeta(callee) && note(path),
    NewExpression: ({ arguments: [path, base] }) => isOfImportMeta(base) && note(path),
  }).visit(parseSync(file, text).program);
  return paths;
}

/** `graph` maps a folder to those that it imports, each with an import that shows it. */
function loopsIn(graph) {
  const loops = [];
  const finished = new Set();
  const walk = (folder, trail) => {
    const start = trail.findIndex((step) => step.folder === folder);
    if (start !== -1) return loops.push(trail.slice(start).map(({ edge }) => edge));
    if (finished.has(folder)) return;
    for (const [next, edge] of graph.get(folder) ?? []) walk(next, [...trail, { folder, edge }]);
    finished.add(folder);
  };
  for (const folder of graph.keys()) walk(folder, []);
  return loops;
}
