// The Dicehall client, for browsers and Node 20 or newer. client.d.ts describes each call.
// This module has the calls. The server joins it with those in client/, and serves them as one.

import { AccountStream } from "./client/account-stream.js";
import { Connection } from "./client/connection.js";
import { ignoreStatus } from "./client/errors.js";
import { FollowedGames } from "./client/followed-games.js";
import { GamesStore } from "./client/games-store.js";
import { isTimed } from "./client/games.js";
import { Inbox } from "./client/inbox.js";
import { Ledger } from "./client/verify/ledger.js";
import { Verifier } from "./client/verify/verifier.js";
import { childController, waitOutOutage } from "./client/waiting.js";

export { DicehallError } from "./client/errors.js";
export { hasEnded } from "./client/games.js";
export { randomSeed } from "./client/hex.js";
export { canVerify } from "./client/verify/dice.js";
export { verifyDraw } from "./client/verify/draw.js";

// Bundlers take any `new URL()` of `import.meta.url` for a file to include.
const MODULE_FOLDER = `${import.meta.url}`.replace(/[^/?#]*([?#].*)?$/, "");

export class Dicehall {
  #options;
  #connection;
  #auth;
  #ledger = new Ledger();
  #verifier = new Verifier(this, this.#ledger);
  #gamesStore = null;
  // One for each loop over `updates`.
  #streams = new Set();

  constructor(url = MODULE_FOLDER, options = {}) {
    this.#options = { attempts: 12, timeout: 15_000, ...options };
    this.#connection = new Connection(`${url}`.replace(/\/*$/, "/"), this.#options);
    this.#auth = this.#connection.auth;
  }

  get url() {
    return this.#connection.url;
  }

  get userId() {
    return this.#auth.userId;
  }

  get refreshToken() {
    return this.#auth.login?.refresh ?? null;
  }

  now = () => Date.now() + this.#connection.http.clockSkew;
  isMyTurn = (game) => game.seats[game.current_seat - 1]?.user_id === (this.userId ?? "");

  // Any route

  request = async (method, path, options) => {
    const send = () => this.#connection.request(method, path, options);
    // What is read with another's token, such as a club's key, is no concern of this account.
    if (options?.token !== undefined) return send();
    const reply = await this.#ledger.seeReply(method, path, send);
    if (method === "POST" && reply?.move === 0 && isTimed(reply)) {
      for (const stream of this.#streams) stream.expectNews();
    }
    return reply;
  };

  get = (path, query) => this.request("GET", path, { query });
  post = (path, body) => this.request("POST", path, { body });
  put = (path, body) => this.request("PUT", path, { body });
  patch = (path, body) => this.request("PATCH", path, { body });
  delete = (path) => this.request("DELETE", path);

  async *list(path, query) {
    for (let cursor = undefined; cursor !== null; ) {
      const page = await this.get(path, { limit: 100, ...query, cursor });
      yield* page.items;
      cursor = page.next_cursor ?? null;
    }
  }

  // Games

  createGame = (settings) => this.post("games", settings);
  quickMatch = (kind, settings) => this.post("lobby/quick", { kind, ...settings });
  join = (code) => this.post(`invites/${encodeURIComponent(code)}/join`);
  chat = (game, text) => this.post(`games/${game.id}/chat`, { text });

  async move(game, action, clientSeed) {
    const path = `games/${game.id}/moves`;
    // Resigning means the same whatever has happened since, and draws no dice.
    if (action.type === "resign") return this.post(path, { action });
    const client_seed = clientSeed ?? this.#ledger.seedFor(game);
    const reply = await this.post(path, { action, expected_move: game.move, client_seed });
    this.#ledger.acknowledge(game, action, client_seed, reply.events[0]);
    return reply;
  }

  verify = (game) => this.#verifier.verify(game);

  async events(gameId, after = 0) {
    const { items } = await this.get(`games/${gameId}/events`, { after, limit: 100 });
    return items.length < 100 ? items : items.concat(await this.events(gameId, after + 100));
  }

  replay = (gameId, query) => this.list(`games/${gameId}/replay`, query);
  review = (gameId) => this.get(`games/${gameId}/review`);
  advice = (gameId) => this.get(`games/${gameId}/advice`);

  // Communities

  leaderboard = (board, query) => this.get(`leaderboards/${board}`, query);
  createClub = (name) => this.post("clubs", { name });
  joinClub = (code) => this.post("clubs/join", { code });
  createTournament = (settings) => this.post("tournaments", settings);
  joinTournament = (id) => this.post(`tournaments/${id}/join`);
  startTournament = (id) => this.post(`tournaments/${id}/start`);
  tournament = (id) => this.get(`tournaments/${id}`);

  async createKey(clubId) {
    const made = await this.post(`clubs/${clubId}/keys`);
    if (made.key !== null) return made;
    // A key is shown once, so one whose first reply was lost is of no use to anyone.
    await this.delete(`clubs/${clubId}/keys/${made.id}`);
    return this.createKey(clubId);
  }

  // An app's backend, which holds a club's key

  async playToken(key, external_id, display_name) {
    const body = { external_id, display_name, scope: "play" };
    return (await this.request("POST", "auth/external", { body, token: key })).access_token;
  }

  openGame = (key, clubId, body, { idempotencyKey } = {}) =>
    this.request("POST", `clubs/${clubId}/games`, { body, key: idempotencyKey, token: key });

  cancelGame = (key, clubId, gameId) =>
    this.request("POST", `clubs/${clubId}/games/${gameId}/cancel`, { token: key });
  voidGame = (key, clubId, gameId) =>
    this.request("POST", `clubs/${clubId}/games/${gameId}/void`, { token: key });
  removeMember = (key, clubId, userId) =>
    this.request("DELETE", `clubs/${clubId}/members/${userId}`, { token: key });
  allowMember = (key, clubId, userId) =>
    this.request("PUT", `clubs/${clubId}/members/${userId}`, { token: key });

  async *results(key, clubId, after, { signal, openedBy } = {}) {
    for (let attempt = 1; !signal?.aborted; attempt += 1) {
      const request = {
        query: { after, opened_by: openedBy, wait: 30, limit: 100 },
        token: key,
        signal,
      };
      let page;
      try {
        page = await this.request("GET", `clubs/${clubId}/results`, request);
      } catch (error) {
        if (!signal?.aborted) await waitOutOutage(attempt, error, signal);
        continue;
      }
      after = page.next_cursor;
      attempt = 0;
      yield* page.items;
    }
  }

  // Signing in

  guest = async (display_name) => this.#keep(await this.#sendAsNobody("guest", { display_name }));
  signIn = async (username, password) => this.#keep(await this.#auth.grant({ username, password }));
  resume = async (refreshToken) => this.#keep(await this.#auth.refresh(refreshToken));

  async register(username, password, display_name, { onlyNew = false } = {}) {
    const body = { username, password, display_name };
    const tokens = await this.#sendAsNobody("register", body).catch((error) => {
      if (error.code !== "username_taken" || (onlyNew && !error.repeated)) throw error;
      // Whoever took it may be us, in an attempt whose reply was lost.
      return this.#auth.grant({ username, password }).catch(() => Promise.reject(error));
    });
    return this.#keep(tokens);
  }

  async signOut() {
    const { login } = this.#auth;
    this.#auth.signOut();
    // An app's token is the app's to hand out again, to this page or another, and soon lapses.
    if (!login || this.#options.getToken) return;
    await new Dicehall(this.url, { store: { login } }).post("auth/logout").catch(ignoreStatus(401));
  }

  /** For the element, which has its own copy of this module: hence a shared symbol. */
  [Symbol.for("dicehall.onUserChange")](listener, signal) {
    this.#auth.onSignIn(listener, signal);
    this.#auth.onSignOut(listener, signal);
  }

  async external(key, external_id, display_name) {
    const person = new Dicehall(this.url, { ...this.#options, store: null, getToken: null });
    const request = () => ({ body: { external_id, display_name }, token: key });
    person.#auth.newTokens = () => person.#connection.http.send("POST", "auth/external", request());
    return person.#keep(await person.#auth.newTokens());
  }

  #sendAsNobody(route, body) {
    return this.#connection.http.send("POST", `auth/${route}`, { body });
  }

  #keep(tokens) {
    this.#auth.keep(tokens);
    return this;
  }

  // Following games

  async *updates({ signal: given, onLead, onTrouble, ...callbacks } = {}) {
    if (given?.aborted) return;
    const [inbox, ending] = [new Inbox(), childController(given)];
    const { signal } = ending;
    signal.addEventListener("abort", () => inbox.close());
    if (onTrouble) this.#connection.http.onTrouble(onTrouble, signal);
    const onListed = ({ id, move }) => {
      // The ledger takes a reply, and not the stream, as proof that moves were lost.
      if (move < this.#ledger.lastMove(id)) this.get(`games/${id}`).catch(() => {});
    };
    const followed = new FollowedGames(this, inbox, { ...callbacks, onListed, signal });
    const stream = new AccountStream(this.#connection, inbox, { signal, onLead });
    this.#streams.add(stream);
    try {
      for await (const update of followed.updates()) {
        if (signal.aborted) return;
        // Anyone can send invitations, which must not push the notes on real games out.
        const isSeated = update.game.seats.some((seat) => seat.user_id === this.userId);
        if (isSeated) this.#ledger.see(update.game, update.events);
        yield update;
      }
    } finally {
      this.#streams.delete(stream);
      ending.abort();
    }
  }

  reconnect() {
    for (const stream of this.#streams) stream.reconnect({ fastRetry: true });
  }

  games() {
    return (this.#gamesStore ??= new GamesStore(this, this.#auth));
  }

  async *turns(options) {
    const offered = new Map();
    for await (const { game } of this.updates(options)) {
      if (!this.isMyTurn(game)) offered.delete(game.id);
      else if (offered.get(game.id) !== game.move) {
        offered.set(game.id, game.move);
        yield game;
      }
    }
  }

  watch(gameId, { after = 0, signal, onPlayer } = {}) {
    const [query, ledger] = [{ after, ping: true }, this.#ledger];
    return this.#connection.follow(
      `games/${gameId}/stream`,
      { query, signal },
      async function* (messages) {
        const heard = [];
        for await (const [name, data] of messages) {
          if (name === "message") heard.push(data);
          if (name === "player") onPlayer?.(data.user_id);
          if (name !== "game") continue;
          const restored = data.last_event < query.after;
          query.after = data.last_event;
          ledger.see(data, heard);
          yield { game: data, events: heard.splice(0) };
          if (restored) return;
        }
      },
    );
  }
}
