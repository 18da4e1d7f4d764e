// Writes api/web/client-schema.d.ts from docs/openapi.json. With --check, fails if it would change.

import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const SCHEMA = new URL("../../docs/openapi.json", import.meta.url);
const TYPES = new URL("../../api/web/client-schema.d.ts", import.meta.url);

const schema = { ...JSON.parse(readFileSync(SCHEMA, "utf8")), paths: {} };
const declarations = astToString(await openapiTS(schema, { defaultNonNullable: false }));
const text = `// Made from the API's schema by \`make schema\`. Do not edit.\n\n${declarations}`;

if (!process.argv.includes("--check")) {
  writeFileSync(TYPES, text);
} else if (readFileSync(TYPES, "utf8") !== text) {
  console.error("api/web/client-schema.d.ts is not what the schema gives: run `make schema`.");
  process.exitCode = 1;
}
