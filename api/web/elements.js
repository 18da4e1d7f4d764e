// Defines <dicehall-game>. Importing it where there is no page, as on a server, does nothing.

import { defineElement } from "./table/element.js";

// Bundlers would take this for a file to include, if it were written inside `new URL()`.
const folder = `${import.meta.url}`.replace(/[?#].*/, "").replace(/[^/]*$/, "");

defineElement(folder);
