import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
// The methods of later years than 2023 that one is likely to reach for.
const NOT_IN_SAFARI_16 = [
  ...["Map.groupBy", "Object.groupBy", "Array.fromAsync", "Iterator.from", "AbortSignal.any"],
  ...["Promise.withResolvers", "Promise.try", "RegExp.escape", "URL.canParse", "URL.parse"],
  ...["union", "intersection", "difference", "isSubsetOf", "toArray", "showPopover"],
].map((name) => {
  const [property, object] = name.split(".").reverse();
  return { ...(object && { object }), property, message: "Safari 16 lacks it." };
});
// api/http/joined.py knows only `import { name } from`, `export { name } from`, and `export` before
// a declaration.
const NOT_JOINED = [
  ...["ImportDefaultSpecifier", "ImportNamespaceSpecifier", "ImportExpression"],
  ...["ExportDefaultDeclaration", "ExportAllDeclaration", "ExportNamedDeclaration > [kind=let]"],
  ...["ExportNamedDeclaration[source=null] > ExportSpecifier"],
].map((selector) => ({ selector, message: "The server cannot join this into one script." }));

// The page's layers, from the bottom: client.js, shared/, table/, site/.
function importsNone(folder, above) {
  const patterns = [
    { regex: `(^|/)(${above.join("|")})/`, message: `${folder}/ is below that folder.` },
    { regex: "(^|/)(client/|main\\.js)", message: "Use only what client.js exports." },
  ];
  // The element must leave an app's history, scrolling and keys alone.
  const globals = ["history", "scrollTo", "addEventListener"];
  return {
    files: [`api/web/${folder}/**/*.js`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": ["error", ...globals],
    },
  };
}

export default [
  { ignores: [".venv/", "**/node_modules/", "**/dist/"] },
  js.configs.recommended,
  {
    files: ["api/**/*.js"],
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text." })),
        ...NOT_IN_SAFARI_16,
      ],
      "no-restricted-syntax": ["error", ...NOT_JOINED],
    },
  },
  importsNone("shared", ["table", "site"]),
  importsNone("table", ["site"]),
  {
    files: ["bench/**/*.cjs", "clients/js/*.js", "**/vite.config.js"],
    languageOptions: { globals: globals.node },
  },
];
