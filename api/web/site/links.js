/** The id or code in what someone pasted: either itself, or a link that ends with it. */
export function lastPart(text) {
  return encodeURIComponent(text.trim().replace(/\/+$/, "").split("/").at(-1));
}

/** The whole address of one of our screens, to hand to someone else. */
export function linkTo(path) {
  return new URL(`#/${path}`, location.href).href;
}

/** A piece of the address, which may have been typed by hand. */
export function decoded(part = "") {
  return new URLSearchParams(`_=${part.replaceAll("&", "%26")}`).get("_");
}
