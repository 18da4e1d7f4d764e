// The client's login: where it is kept, how it is renewed, and whose token a request gets.

import { DicehallError, signedOut, unreachable } from "./errors.js";
import { unlessAborted } from "./waiting.js";

const RENEW_EARLY_MS = 30_000;

export class Auth {
  /** Gives new tokens for a login whose access token has lapsed. */
  newTokens = (login) => this.refresh(login.refresh);
  #http;
  #options;
  #store;
  #renewals = new Map();
  #changes = new EventTarget();

  constructor(http, options) {
    this.#http = http;
    this.#options = options;
    this.#store = options.store ?? { login: null };
    if (options.getToken) this.newTokens = () => this.#askApp();
  }

  get login() {
    return this.#store.login;
  }

  get userId() {
    return this.login?.userId ?? null;
  }

  /** What the login's token reaches: the id of one club, or "all". */
  get scope() {
    try {
      const claims = this.login.access.split(".")[1].replaceAll("-", "+").replaceAll("_", "/");
      return JSON.parse(atob(claims)).club ?? "all";
    } catch {
      return "unknown";
    }
  }

  onSignIn(listener, signal) {
    this.#changes.addEventListener("in", listener, { signal });
  }

  /** Also called when another account takes this one's place. */
  onSignOut(listener, signal) {
    this.#changes.addEventListener("out", listener, { signal });
  }

  keep({ access_token: access, refresh_token: refresh, expires_in, user }) {
    // A token of unknown age is renewed when it is refused.
    const renewAt = expires_in && Date.now() + expires_in * 1000 - RENEW_EARLY_MS;
    const before = this.userId;
    if (before && before !== user.id) this.#changes.dispatchEvent(new Event("out"));
    this.#store.login = { access, refresh, renewAt, userId: user.id };
    if (before !== user.id) this.#changes.dispatchEvent(new Event("in"));
  }

  /** A token that is still on its way will not be kept. */
  signOut() {
    this.#renewals.clear();
    // Told first, as the store's setter may start what belongs to the next login.
    this.#changes.dispatchEvent(new Event("out"));
    this.#store.login = null;
  }

  grant(form) {
    return this.#http.send("POST", "auth/token", { body: new URLSearchParams(form) });
  }

  refresh(refresh_token) {
    return this.grant({ grant_type: "refresh_token", refresh_token });
  }

  /** The account that is signed in, which `getToken` is asked for if there is none yet. */
  async currentUser() {
    if (!this.userId && this.#options.getToken) await this.#renew({ userId: null });
    return this.userId;
  }

  /** Calls `send` with that account's token, and never with that of one who has signed in since. */
  async sendAs(userId, send) {
    if (this.#options.getToken) userId ??= await this.currentUser();
    const login = () => {
      if (this.userId !== userId) throw signedOut();
      return this.login;
    };
    if (login()?.renewAt < Date.now()) await this.#renew(login());
    return send(login()?.access).catch(async (refusal) => {
      if (refusal.status !== 401 || !userId || this.userId !== userId) throw refusal;
      try {
        await this.#renew(login());
        return await send(login().access);
      } catch (error) {
        const repeated = refusal.repeated || error.repeated;
        throw new DicehallError({ ...error, detail: error.message, repeated });
      }
    });
  }

  #renew(login) {
    const { userId } = login;
    if (this.#renewals.has(userId)) return this.#renewals.get(userId);
    const isWanted = () => this.#renewals.get(userId) === renewal;
    const renewal = this.newTokens(login)
      .then((tokens) => {
        if (!isWanted()) throw signedOut();
        if (this.userId === userId) this.keep(tokens);
      })
      .catch((error) => {
        // A banned guest is refused with 403, and needs its token if the ban is lifted.
        if (error.status !== 401) throw error;
        if (userId && isWanted() && this.userId === userId) this.signOut();
        throw signedOut(error.message);
      })
      .finally(() => isWanted() && this.#renewals.delete(userId));
    this.#renewals.set(userId, renewal);
    return renewal;
  }

  /** Calls `getToken`, whose failures count as the line's: the app's backend may be restarting. */
  async #askApp() {
    const ask = async () => this.#options.getToken();
    const token = await this.#http.withRetries({}, () =>
      unlessAborted(AbortSignal.timeout(this.#options.timeout), ask()).catch((cause) => {
        if (cause instanceof DicehallError) throw cause;
        throw unreachable(cause, `getToken failed: ${cause}`);
      }),
    );
    if (token === null) throw signedOut();
    if (typeof token !== "string") throw new TypeError("getToken must give a string, or null.");
    const user = await this.#http.send("GET", "me", { token: token.trim() });
    return { access_token: token, user };
  }
}
