// Run by `npm pack`: the package holds the files that the server serves.

import { cpSync } from "node:fs";

for (const name of ["client.js", "client.d.ts", "client-schema.d.ts"]) {
  cpSync(`../../api/web/${name}`, `dist/${name}`);
}
