// Run by `npm pack`: the package holds the modules that the server joins and serves.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

const ENTRIES = ["client.js", "elements.js"];
const TYPES = ["client.d.ts", "client-schema.d.ts", "elements.d.ts"];
// The forms that api/http/joined.py reads.
const IMPORT = /^(?:import|export) (?:\{[^}]*\} from )?"([^"]+)";$/gm;
const CSS_IMPORT = /^@import "([^"]+)";$/gm;

const read = (path) => readFileSync(`../../api/web/${path}`, "utf8").replaceAll("\r\n", "\n");
const beside = (path, relative) => posix.join(posix.dirname(path), relative);

/** `NAME.css.js` is no file: it exports the text of that style sheet. */
function moduleAt(path) {
  if (!path.endsWith(".css.js")) return read(path);
  const sheet = read(path.slice(0, -".js".length));
  const css = sheet.replace(CSS_IMPORT, (_, relative) => read(beside(path, relative)));
  return `export const css = ${JSON.stringify(css)};\n`;
}

function write(path, text) {
  mkdirSync(posix.dirname(`dist/${path}`), { recursive: true });
  writeFileSync(`dist/${path}`, text);
}

rmSync("dist", { recursive: true, force: true });
for (const path of TYPES) write(path, read(path));
// A Set's loop also reaches what is added during it.
const paths = new Set(ENTRIES);
for (const path of paths) {
  const text = moduleAt(path);
  write(path, text);
  for (const [, relative] of text.matchAll(IMPORT)) paths.add(beside(path, relative));
}
