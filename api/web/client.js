// The Dicehall client, for browsers and Node 20 or newer. client.d.ts describes each call.

// The server pings after 10 quiet seconds, or 3 during a timed game, so these are two pings missed.
const SILENCE_MS = 25_000;
const TIMED_SILENCE_MS = 7000;

// The longest Retry-After that is waited out: by a request in all, and by a stream each time.
const PATIENCE_MS = 30_000;
const LONGEST_OUTAGE_PAUSE_MS = 5000;

// A request with no reply is sent again this often, with this many copies open at once.
const SHORTEST_GAP_MS = 1000;
const MOST_COPIES = 3;
// Once a stream has gone silent, a browser's six connections are tried at this pace.
const HASTY_GAP_MS = 250;
const HASTY_TRIES = 6;
// The writes of which a second copy does nothing more, and gets the same answer.
const REPEATABLE = /(^|\/)(games|quick|join|moves|turn|roll|stand|resign|chat|external)$/;

const RENEW_EARLY_MS = 30_000;
const CLOCK_ERROR_MS = 5000;

// Bundlers would take this for a file to include, if it were written inside `new URL()`.
const MODULE_URL = import.meta.url;

const UNREACHABLE = { code: "unreachable", detail: "The server cannot be reached." };
// The server ended a stream with its token, which is no outage.
const TOKEN_EXPIRED = Symbol("expired");
const SIGNED_OUT = { status: 401, code: "unauthenticated", detail: "That login has ended." };

export class DicehallError extends Error {
  constructor({ detail, ...problem }) {
    super(detail);
    Object.assign(this, { name: "DicehallError", status: 0, errors: [], repeated: false }, problem);
  }
}

const hex = (byte) => byte.toString(16).padStart(2, "0");
export const randomSeed = () => [...crypto.getRandomValues(new Uint8Array(16))].map(hex).join("");
export const hasEnded = ({ status }) => status === "finished" || status === "cancelled";

export class Dicehall {
  #url;
  #options;
  #store;
  #renewals = new Map();
  #regrant = (login) => this.#refresh(login.refresh);
  #troubles = new Set();
  #clockSkew = 0;
  #replyTimes = [];

  constructor(url = new URL(".", MODULE_URL), options = {}) {
    this.#url = `${url}`.replace(/\/*$/, "/");
    this.#options = { attempts: 12, timeout: 15_000, ...options };
    this.#store = options.store ?? { login: null };
    if (options.getToken) this.#regrant = () => this.#askForToken();
  }

  get userId() {
    return this.#store.login?.userId ?? null;
  }

  get refreshToken() {
    return this.#store.login?.refresh ?? null;
  }

  now = () => Date.now() + this.#clockSkew;
  isMyTurn = (game) => game.seats[game.current_seat - 1]?.user_id === (this.userId ?? "");

  // Any route

  request = async (method, path, { query, body, key, token, signal } = {}) => {
    const { userId } = this;
    key = key === undefined || key === null ? randomSeed() : await asHeader(key);
    const send = (token) => this.#send(method, path, { query, body, key, token, signal });
    if (token !== undefined) return send(token.trim());
    return unlessAborted(signal, this.#as(userId, send));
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

  move(game, action, client_seed = randomSeed()) {
    // Resigning means the same whatever has happened since, and draws no dice.
    const guards = action.type === "resign" ? {} : { expected_move: game.move, client_seed };
    return this.post(`games/${game.id}/moves`, { action, ...guards });
  }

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

  async *results(key, clubId, after, { signal } = {}) {
    for (let attempt = 1; !signal?.aborted; attempt += 1) {
      const request = { query: { after, wait: 30, limit: 100 }, token: key, signal };
      let page;
      try {
        page = await this.request("GET", `clubs/${clubId}/results`, request);
      } catch (error) {
        if (!signal?.aborted) await waitOut(attempt, error, signal);
        continue;
      }
      after = page.next_cursor;
      attempt = 0;
      yield* page.items;
    }
  }

  // Signing in

  guest = async (display_name) =>
    this.#keep(await this.#send("POST", "auth/guest", { body: { display_name } }));
  signIn = async (username, password) => this.#keep(await this.#token({ username, password }));
  resume = async (refreshToken) => this.#keep(await this.#refresh(refreshToken));

  async register(username, password, display_name, { onlyNew = false } = {}) {
    const body = { username, password, display_name };
    const tokens = await this.#send("POST", "auth/register", { body }).catch((error) => {
      if (error.code !== "username_taken" || (onlyNew && !error.repeated)) throw error;
      // Whoever took it may be us, in an attempt whose reply was lost.
      return this.#token({ username, password }).catch(() => Promise.reject(error));
    });
    return this.#keep(tokens);
  }

  async signOut() {
    const leaving = new Dicehall(this.#url, { store: { login: this.#store.login } });
    this.#store.login = null;
    await leaving.post("auth/logout").catch(unless(401));
  }

  async external(key, external_id, display_name) {
    const person = new Dicehall(this.#url, { ...this.#options, store: null, getToken: null });
    const body = { external_id, display_name };
    person.#regrant = () => person.#send("POST", "auth/external", { body, token: key });
    return person.#keep(await person.#regrant());
  }

  // Following games

  updates({ signal, ...callbacks } = {}) {
    const followed = new FollowedGames(this, callbacks);
    const isTimed = () => followed.games.some((game) => game.deadline);
    return this.#follow("me/stream", { signal, isTimed }, (messages) => followed.read(messages));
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
    const query = { after, ping: true };
    return this.#follow(`games/${gameId}/stream`, { query, signal }, async function* (messages) {
      const heard = [];
      for await (const [name, data] of messages) {
        if (name === "message") heard.push(data);
        if (name === "player") onPlayer?.(data.user_id);
        if (name !== "game") continue;
        const restored = data.last_event < query.after;
        query.after = data.last_event;
        yield { game: data, events: heard.splice(0) };
        if (restored) return;
      }
    });
  }

  // Tokens

  #token(form) {
    return this.#send("POST", "auth/token", { body: new URLSearchParams(form) });
  }

  #refresh(refresh_token) {
    return this.#token({ grant_type: "refresh_token", refresh_token });
  }

  /** Asks the app, whose failures count as the line's: its backend may be restarting. */
  async #askForToken() {
    const ask = async () => this.#options.getToken();
    const token = await this.#patiently({}, () =>
      unlessAborted(AbortSignal.timeout(this.#options.timeout), ask()).catch((cause) => {
        if (cause instanceof DicehallError) throw cause;
        throw new DicehallError({ ...UNREACHABLE, detail: `getToken failed: ${cause}`, cause });
      }),
    );
    if (token === null) throw new DicehallError(SIGNED_OUT);
    if (typeof token !== "string") throw new TypeError("getToken must give a string, or null.");
    return { access_token: token, user: await this.request("GET", "me", { token }) };
  }

  #keep({ access_token: access, refresh_token: refresh, expires_in, user }) {
    // A token of unknown age is renewed when it is refused.
    const renewAt = expires_in && Date.now() + expires_in * 1000 - RENEW_EARLY_MS;
    this.#store.login = { access, refresh, renewAt, userId: user.id };
    return this;
  }

  /** Sends with that account's token, and never with that of one who has signed in since. */
  async #as(userId, send) {
    if (this.#options.getToken) userId ??= await this.#firstLogin();
    const login = () => {
      if (this.userId !== userId) throw new DicehallError(SIGNED_OUT);
      return this.#store.login;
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

  /** The account that `getToken` names. */
  async #firstLogin() {
    if (!this.userId) await this.#renew({ userId: null });
    return this.userId;
  }

  #renew(login) {
    const { userId } = login;
    if (this.#renewals.has(userId)) return this.#renewals.get(userId);
    const renewal = this.#regrant(login)
      .then((tokens) => this.userId === userId && this.#keep(tokens))
      .catch((error) => {
        // A banned guest is refused with 403, and needs its token if the ban is lifted.
        if (error.status !== 401) throw error;
        if (this.userId === userId) this.#store.login = null;
        throw new DicehallError({ ...SIGNED_OUT, detail: error.message });
      })
      .finally(() => this.#renewals.delete(userId));
    this.#renewals.set(userId, renewal);
    return renewal;
  }

  // The line

  /** Every attempt is the same request, key included, so at most one of them acts. */
  #send(method, path, request) {
    const timeout = this.#options.timeout + (request.query?.wait ?? 0) * 1000;
    return this.#patiently(request, async () => {
      const line = lineUntil(request.signal);
      try {
        return await within(timeout, line, this.#ask(method, path, request, line).then(readJson));
      } finally {
        line.abort();
      }
    });
  }

  async #patiently(request, tryOnce) {
    const giveUp = Date.now() + PATIENCE_MS;
    try {
      for (let attempt = 1; ; attempt += 1) {
        request.signal?.throwIfAborted();
        try {
          return await tryOnce();
        } catch (error) {
          request.signal?.throwIfAborted();
          error.repeated ||= attempt > 1;
          const asked = (error.retryAfter ?? 0) * 1000;
          const tooLong = asked > LONGEST_OUTAGE_PAUSE_MS && Date.now() + asked > giveUp;
          if (!isPassing(error) || tooLong || attempt >= this.#options.attempts) throw error;
          this.#noteTrouble(request, true);
          await pause(attempt, asked, request.signal);
        }
      }
    } finally {
      this.#noteTrouble(request, false);
    }
  }

  /** Yields what `read` makes of each connection's messages, until a refusal or `signal`. */
  async *#follow(path, { query, signal, isTimed }, read) {
    let { userId } = this;
    const silence = () => (isTimed?.() ? TIMED_SILENCE_MS : SILENCE_MS);
    try {
      for (let attempt = 1, hasty = false; !signal?.aborted; attempt += 1) {
        const line = lineUntil(signal);
        const open = (token) =>
          within(
            this.#options.timeout,
            line,
            this.#ask("GET", path, { query, token, hasty }, line),
          );
        try {
          if (this.#options.getToken) userId ??= await unlessAborted(signal, this.#firstLogin());
          const { body } = await unlessAborted(signal, this.#as(userId, open));
          this.#noteTrouble(read, false);
          attempt = 1;
          yield* read(messagesOf(body, line, silence));
          throw new DicehallError(UNREACHABLE);
        } catch (error) {
          if (signal?.aborted) return;
          if (error === TOKEN_EXPIRED) continue;
          if (isOutage(error)) this.#noteTrouble(read, true);
          // An open stream that was given up for its silence has waited long enough.
          hasty = attempt === 1 && line.signal.aborted && isOutage(error);
          if (!hasty) await waitOut(attempt, error, signal);
        } finally {
          line.abort();
        }
      }
    } finally {
      this.#noteTrouble(read, false);
    }
  }

  /** One attempt: a good response, or else its refusal as an error. */
  async #ask(method, path, request, line) {
    const send = (signal) => this.#fetch(method, path, request, signal);
    const { response, repeated } =
      this.#options.attempts > 1 && mayOverlap(method, path, request)
        ? await this.#firstReply(send, line, request.hasty)
        : { response: await send(line.signal), repeated: false };

    const skew = Date.parse(response.headers.get("Date")) - Date.now();
    // The header is only good to a second or two, so a small difference is noise.
    this.#clockSkew = Math.abs(skew) > 3000 ? skew : 0;
    if (response.ok && !/html/.test(response.headers.get("Content-Type"))) return response;

    const { status } = response;
    const problem = await response.json().catch(() => ({}));
    const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
    const unexpected = { code: "unexpected_reply", detail: `The server answered ${status}.` };
    throw new DicehallError({ ...unexpected, ...problem, status, retryAfter, repeated });
  }

  /**
   * Sends a slow request again without giving up on it. After a cut, each connection that the
   * browser has kept may be dead, and only closing one makes room for a new one.
   */
  #firstReply(send, line, hasty) {
    // A line or a server that is always slow is sent no copies.
    const usual = this.#replyTimes.length ? Math.min(...this.#replyTimes) : 0;
    const gap = Math.max(SHORTEST_GAP_MS, usual);
    const sent = [];
    let hastyTries = hasty ? HASTY_TRIES : 0;
    let timer;

    const reply = new Promise((resolve, reject) => {
      const sendOne = () => {
        const own = lineUntil(line.signal);
        const sentAt = Date.now();
        const repeated = sent.length > 0;
        // The first is kept, as it may only be slow.
        if (sent.length > MOST_COPIES) sent.splice(1, 1)[0].abort();
        sent.push(own);
        const wait = repeated ? gap : 2 * gap;
        timer = setTimeout(sendOne, hastyTries-- > 0 ? Math.max(HASTY_GAP_MS, usual) : wait);

        const win = (response) => {
          for (const other of sent) if (other !== own) other.abort();
          this.#replyTimes = [...this.#replyTimes.slice(-2), Date.now() - sentAt];
          resolve({ response, repeated });
        };
        send(own.signal).then(win, (error) => repeated || reject(error));
      };
      sendOne();
    });
    return reply.finally(() => clearTimeout(timer));
  }

  async #fetch(method, path, { query = {}, body, key, token }, signal) {
    const url = new URL(path.replace(/^\/?(v1\/)?/, "v1/"), this.#url);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null) url.searchParams.set(name, value);
    }
    const headers = {};
    if (token) headers.Authorization = `Bearer ${token}`;
    if (key && method !== "GET") headers["Idempotency-Key"] = key;
    if (body && !(body instanceof URLSearchParams)) {
      headers["Content-Type"] = "application/json";
      body = JSON.stringify(body);
    }
    // With its cache, a browser holds a GET back until an earlier one like it is answered.
    return fetch(url, { method, headers, body, signal, cache: "no-store" }).catch(unreachable);
  }

  #noteTrouble(source, troubled) {
    const before = this.#troubles.size > 0;
    this.#troubles[troubled ? "add" : "delete"](source);
    if (before !== this.#troubles.size > 0) this.#options.onTrouble?.(!before);
  }
}

/** Turns the messages of an account's stream into updates, with nothing lost at a reconnect. */
class FollowedGames {
  #hall;
  #callbacks;
  // The unfinished games that the account is in, by id.
  #games = new Map();
  // For each game, the `seq` of the last event that was delivered.
  #delivered = new Map();
  // Every game that was made before this time has been seen.
  #knownUntil = null;
  // From then on, a new game comes with its whole log.
  #hasBeenReady = false;

  constructor(hall, callbacks) {
    this.#hall = hall;
    this.#callbacks = callbacks;
  }

  get games() {
    return [...this.#games.values()];
  }

  /** The updates of one connection. */
  async *read(messages) {
    const unconfirmed = new Set(this.#games.keys());
    const heard = new Map();
    const cutOffAt = this.#knownUntil;
    this.#knownUntil ??= this.#hall.now() - CLOCK_ERROR_MS;
    let ready = false;

    for await (const [name, data] of messages) {
      if (name === "event") {
        heard.set(data.game_id, [...(heard.get(data.game_id) ?? []), data.event]);
      } else if (name === "game") {
        // On connecting, a game that is behind was restored from a backup; later, it is old news.
        const isOldNews = ready && data.last_event < this.#delivered.get(data.id);
        if (!isOldNews) yield await this.#updateOf(data, heard.get(data.id));
        if (ready) this.#knownUntil = Math.max(this.#knownUntil, Date.parse(data.created_at));
        unconfirmed.delete(data.id);
        heard.delete(data.id);
      } else if (name === "gone") {
        this.#lose(data.game_id);
      } else if (name === "player") {
        this.#callbacks.onPlayer?.(data.user_id);
        yield* this.#refreshGamesOf(data.user_id);
      } else if (name === "ready") {
        yield* this.#findOutAbout(unconfirmed);
        if (cutOffAt) yield* this.#findGamesMadeAfter(cutOffAt);
        ready = this.#hasBeenReady = true;
        this.#callbacks.onReady?.(this.games);
      }
    }
  }

  /** A game with its new events: those that the stream brought, or else those in its log. */
  async #updateOf(game, heard = [], start) {
    const { id, last_event } = game;
    const beforeHeard = (heard[0]?.seq ?? last_event + 1) - 1;
    const needsWholeLog = this.#hasBeenReady && !hasEnded(game);
    const after = this.#delivered.get(id) ?? start ?? (needsWholeLog ? 0 : beforeHeard);

    let events = heard.filter(({ seq }) => seq > after);
    if (after + events.length < last_event) {
      const logged = await this.#hall.events(id, after).catch(unless(404, 409));
      events = logged?.filter(({ seq }) => seq <= last_event) ?? events;
    }

    this.#delivered.set(id, last_event);
    if (isIn(game, this.#hall.userId) && !hasEnded(game)) this.#games.set(id, game);
    else this.#games.delete(id);
    return { game, events, games: this.games };
  }

  async *#refreshGamesOf(userId) {
    for (const { id, seats } of this.games) {
      if (!seats.some((seat) => seat.user_id === userId)) continue;
      const game = await this.#fetch(id);
      if (game) yield await this.#updateOf(game);
    }
  }

  /** A game that a new connection does not list has ended, or is no longer the account's. */
  async *#findOutAbout(ids) {
    for (const id of ids) {
      const game = await this.#fetch(id);
      if (game) yield await this.#updateOf(game);
      if (!game || !isIn(game, this.#hall.userId)) this.#lose(id);
    }
  }

  /** The stream says nothing of games that began and ended while it was down. */
  async *#findGamesMadeAfter(time) {
    const oldestFirst = [];
    for await (const game of this.#hall.list("games", { limit: 10 })) {
      if (Date.parse(game.created_at) <= time) break;
      oldestFirst.unshift(game);
    }
    for (const game of oldestFirst) {
      if (!this.#delivered.has(game.id)) yield await this.#updateOf(game, [], 0);
    }
  }

  #fetch(id) {
    return this.#hall.get(`games/${id}`).catch(unless(404, 409));
  }

  #lose(id) {
    this.#games.delete(id);
    this.#callbacks.onGone?.(id, this.games);
  }
}

const isIn = ({ seats, invited }, id) =>
  seats.some((seat) => seat.user_id === id) || invited?.includes(id);
const isPassing = ({ code, status }) => code === "unreachable" || status === 408 || status > 501;
const isOutage = (error) => isPassing(error) || error.status === 429 || error.status === 500;
const unreachable = (cause) => Promise.reject(new DicehallError({ ...UNREACHABLE, cause }));

/** A key that a header cannot carry is sent as its digest, as Python's library sends it. */
async function asHeader(key) {
  const text = `${key}`.trim();
  if (!text) throw new TypeError("An idempotency key cannot be empty. Omit it to have one made.");
  if (/^[ -~]{1,128}$/.test(text)) return text;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map(hex).join("");
}

/** Whether a second copy may be sent while the first is unanswered. */
function mayOverlap(method, path, { query, body }) {
  // A long poll is slow on purpose, and exports are rationed.
  if (method === "GET") return !query?.wait && !/[?&]wait=|\/export$/.test(path);
  const isRenewal = body instanceof URLSearchParams && body.has("refresh_token");
  return method === "POST" && (isRenewal || REPEATABLE.test(path));
}

/** Pauses before a reader asks again, or throws the error if it will not pass. */
function waitOut(attempt, error, signal) {
  if (!isOutage(error)) throw error;
  return pause(attempt, Math.min((error.retryAfter ?? 0) * 1000, LONGEST_OUTAGE_PAUSE_MS), signal);
}

/** Ends early on `signal`. */
async function pause(attempt, leastMs, signal) {
  // At random, so that a server that comes back is not met by everyone at once.
  const ms = Math.max(leastMs, Math.min(attempt * 500, 3000) * (0.5 + Math.random()));
  let timer;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  await unlessAborted(signal, elapsed).catch(() => clearTimeout(timer));
}

/** The promise's outcome, or the signal's reason if that comes first. */
function unlessAborted(signal, promise) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** A controller that `signal` aborts too. */
function lineUntil(signal) {
  const line = new AbortController();
  if (signal?.aborted) line.abort();
  signal?.addEventListener("abort", () => line.abort(), { signal: line.signal });
  return line;
}

/** For `catch`: these statuses give undefined, and all else is still thrown. */
function unless(...statuses) {
  return (error) => (statuses.includes(error.status) ? undefined : Promise.reject(error));
}

function readJson(response) {
  return response.status === 204 ? null : response.json().catch(unreachable);
}

function within(ms, line, promise) {
  const timer = setTimeout(() => line.abort(), ms);
  return promise.finally(() => clearTimeout(timer));
}

/** Server-Sent Events as `[name, data]`. EventSource sends no header and cannot report silence. */
async function* messagesOf(body, line, silence) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { done, value } = await within(silence(), line, reader.read().catch(unreachable));
    if (done) return;
    const frames = (rest + value).split("\n\n");
    rest = frames.pop();
    for (const frame of frames) {
      const field = (name) => frame.match(new RegExp(`(?:^|\n)${name}: ([^\n]*)`))?.[1];
      if (field("event") === "expired") throw TOKEN_EXPIRED;
      if (field("data")) yield [field("event") ?? "message", JSON.parse(field("data"))];
    }
  }
}
