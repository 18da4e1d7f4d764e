// Run by `npm pack`: the package holds the modules that the server joins and serves.

import { cpSync } from "node:fs";

for (const name of ["client.js", "client", "client.d.ts", "client-schema.d.ts"]) {
  cpSync(`../../api/web/${name}`, `dist/${name}`, { recursive: true });
}
