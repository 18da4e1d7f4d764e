// From an element's `url`, `token-url` or `hall` to a viewer who is signed in.

import { Dicehall } from "../../client.js";
import { Viewer } from "../../shared/viewer.js";
import { setupError } from "./failures.js";

const TOKEN_TIMEOUT_MS = 15_000;

class EmbeddedViewer extends Viewer {
  #screens;

  /** `screens` is the Embedding. */
  constructor(options, screens) {
    super(options);
    this.#screens = screens;
  }

  get userId() {
    return this.me?.id ?? null;
  }

  go = (path) => this.#screens.go(path);
  redirect = this.go;
  reloadScreen = () => this.#screens.show();
  // The page's address is the app's.
  addressOf = () => null;

  linkTo = (path, open = () => this.go(path)) => {
    const onkeydown = ({ key }) => key === "Enter" && open();
    return this.#screens.has(path) ? { role: "link", tabindex: 0, onclick: open, onkeydown } : null;
  };
}

/** The app's answer: a token, or null if its user is signed out. */
async function fetchToken(tokenUrl) {
  const request = { method: "POST", signal: AbortSignal.timeout(TOKEN_TIMEOUT_MS) };
  const response = await fetch(tokenUrl, request).catch(() => null);
  if (!response || response.status >= 500 || response.status === 429) {
    throw setupError("token_url_down", response?.status, 503);
  }
  if (response.status === 401 || response.status === 403) return null;
  if (!response.ok) throw setupError("token_url_wrong", response.status);
  const token = await response.json().catch(() => undefined);
  if (token !== null && !(typeof token === "string" && /^\s*[!-~]+\s*$/.test(token))) {
    throw setupError("not_a_token");
  }
  return token;
}

/** The first token is fetched without the client's retries, so that a mistake is told at once. */
async function tokenSource(tokenUrl, signal) {
  const first = [await fetchToken(tokenUrl)];
  if (first[0] === null) throw setupError("signed_out");
  return () => (signal.aborted ? null : (first.pop() ?? fetchToken(tokenUrl)));
}

/** A browser does not say why a request failed. But /elements.js answers every origin. */
async function loadRulesets(url) {
  const load = () => new Dicehall(url, { attempts: 1 }).get("rulesets", { limit: 100 });
  const isUp = () =>
    fetch(`${url}elements.js`, { method: "HEAD", cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    return (await load()).items;
  } catch (error) {
    if (error.code !== "unreachable" && error.status >= 429) throw error;
    if (error.code !== "unreachable") throw setupError("not_dicehall");
    if (!(await isUp())) throw error;
    const refused = (again) =>
      again.code === "unreachable" ? setupError("origin_refused") : again;
    return (await load().catch((again) => Promise.reject(refused(again)))).items;
  }
}

function siteAddress({ url, hall }) {
  try {
    return new URL(`${hall?.url ?? url}`.replace(/\/*$/, "/"), document.baseURI).href;
  } catch {
    throw setupError("not_dicehall");
  }
}

/** Resolves to a viewer whose `me` and `rulesets` are loaded. It is signed out when `signal` aborts. */
export async function signIn(source, { root, signal }, screens) {
  if (!source.hall && !source.tokenUrl) throw setupError("no_source");
  const url = siteAddress(source);
  const [rulesets, getToken] = await Promise.all([
    loadRulesets(url),
    source.hall ? null : tokenSource(source.tokenUrl, signal),
  ]);
  signal.throwIfAborted();
  const options = { getToken, store: { login: null } };
  const hall = source.hall ?? new Dicehall(url, options);
  const quietly = source.hall ?? new Dicehall(url, { ...options, attempts: 1 });
  // The app's own client may serve other elements, so it is the app's to sign out.
  if (!source.hall) signal.addEventListener("abort", () => hall.signOut());
  const viewer = new EmbeddedViewer({ hall, quietly, root, signal }, screens);
  viewer.rulesets = rulesets;
  await viewer.loadMe();
  return viewer;
}
