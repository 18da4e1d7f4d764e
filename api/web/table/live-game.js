// One game, kept current by a stream and by the replies to our own requests.

import { hasEnded } from "../client.js";
import { inBrowser } from "../shared/storage.js";
import { repeat, sleep } from "../shared/time.js";

// A move keeps the controls busy at least this long, which also swallows a double click.
const MOVE_MS = 450;
const OVERDUE_MS = 1000;
const POLL_MS = 2000;
const INVITES_KEY = "dicehall.invites";
const INVITES_KEPT = 20;
const OVERTAKEN = ["stale_move", "not_your_turn", "game_not_active", "not_found"];
const OUT_OF_REACH = ["not_found", "kind_unavailable"];

export class LiveGame {
  /** Every event so far. */
  events = [];
  /** Goes up when events that were shown have changed, as their names and chat can. */
  revision = 0;
  /** The game's club, if it has one and I am in it. */
  club = null;
  /** The action under way, if there is one. */
  moving = null;
  /** Whether I have lost my place here since the page opened. */
  gone = false;
  /** Why this lobby has no seat for me, once the server has said so. */
  refusal = null;
  /** Events that arrive during our own move wait for its dice to land. */
  #held = [];
  #advice = null;
  #listeners = [];
  #knownAtLoad;
  #syncing = null;
  #watching = null;
  #readings = 0;

  static async open(viewer, id, signal) {
    const [game, { items }] = await Promise.all([
      viewer.hall.get(`games/${id}`),
      viewer.hall.get(`games/${id}/events`, { limit: 100 }),
    ]);
    const [refusal, club] = await Promise.all([
      refusalOf(viewer, game),
      viewer.clubOf(game.club_id),
    ]);
    return Object.assign(new LiveGame(viewer, game, items, signal), { refusal, club });
  }

  constructor(viewer, game, events, signal) {
    Object.assign(this, { viewer, hall: viewer.hall, game, signal });
    const { myGames } = viewer;
    this.#knownAtLoad = game.last_event;
    this.take({ game, events: events.filter(({ seq }) => seq <= game.last_event) });
    // The stream may have spoken while the game was on its way.
    if (myGames.all) this.#compareWithStream();
    myGames.watch((news) => {
      if (news.ready) this.#compareWithStream();
      else if (news.game?.id === game.id) this.take(news);
      else if (news.gone === game.id) this.#lose();
      else if (news.player) this.#notePlayer(news.player);
      this.#chooseSource();
    }, signal);
    // The stream tells of changed players only in an account's recent games.
    const lookAgain = () => !document.hidden && this.ended && this.reread();
    document.addEventListener("visibilitychange", lookAgain, { signal });
    signal.addEventListener("abort", () => {
      this.#chooseSource();
      this.viewer.setCutOff(this, false);
    });
    repeat(POLL_MS, signal, () => this.#isSpectator && !this.#watching && this.sync());
    repeat(OVERDUE_MS / 2, signal, () => this.#checkDeadline());
  }

  get ended() {
    return hasEnded(this.game);
  }

  get mySeats() {
    return this.viewer.mySeats(this.game);
  }

  get myTurn() {
    return this.viewer.isMyTurn(this.game);
  }

  get caughtUp() {
    return this.events.length >= this.game.last_event;
  }

  /** The best action, if a hint was asked for at this move. */
  get advice() {
    return this.#advice?.move === this.game.move ? this.#advice.action : null;
  }

  async askForAdvice() {
    const { id, move } = this.game;
    const { choices } = await this.hall.get(`games/${id}/advice`);
    this.#advice = { move, action: choices[0]?.action ?? null };
    this.#tell([]);
  }

  /** Calls `listener(news)` now and at each change; `news` are events since the page opened. */
  watch(listener) {
    this.#listeners.push(listener);
    listener([]);
  }

  post(path, body) {
    return this.hall.post(`games/${this.game.id}/${path}`, body);
  }

  /** It tells the player of a failure itself. */
  async move(action, leastMs = MOVE_MS) {
    if (this.moving) return;
    const { game } = this;
    this.moving = action;
    this.#tell([]);
    try {
      const [reply] = await Promise.all([this.hall.move(game, action), sleep(leastMs)]);
      this.take(reply);
    } catch (error) {
      if (!OVERTAKEN.includes(error.code)) return this.viewer.report(error);
      // It may still be my turn, so the screen alone would not say that the move was refused.
      if (this.viewer.isSimultaneous(game))
        this.viewer.toast("Another move came first, so yours was not made.");
      await this.sync().catch(this.viewer.report);
    } finally {
      this.moving = null;
      this.#tell(this.#held.splice(0));
    }
  }

  /** If the room has moved on, as it has after a lost reply, the page just shows that. */
  async actInLobby(path) {
    try {
      this.take({ game: await this.post(path) });
    } catch (error) {
      await this.sync();
      if (this.game.status !== "waiting") return;
      if (error.code !== "game_not_open") throw error;
      this.refusal = error;
      this.#tell([]);
    }
  }

  take({ game, events = [] }) {
    const before = this.game;
    for (const event of events) {
      if (event.seq !== this.events.length + 1) continue;
      this.events.push(event);
      if (event.seq > this.#knownAtLoad) this.#held.push(event);
    }
    if (game.last_event > this.game.last_event && this.viewer.mySeats(game).length)
      this.gone = false;
    if (game.last_event >= this.game.last_event) this.game = game;
    if (this.game.status === "waiting") keepInviteCode(this.game);
    if (logNeedsRereading(this.viewer, before, this.game)) this.reread();
    if (!this.caughtUp && !this.#syncing) this.#catchUp();
    this.#chooseSource();
    if (!this.moving) this.#tell(this.#held.splice(0));
  }

  /** Asks the server how things stand, and believes it even if that is a step back. */
  async sync() {
    const mine = (this.#syncing = this.#fetchNews());
    try {
      await mine;
    } finally {
      if (this.#syncing === mine) this.#syncing = null;
    }
    if (!this.caughtUp && !this.#syncing && !this.signal.aborted) {
      await sleep(OVERDUE_MS);
      this.#catchUp();
    }
  }

  /** Fetches all that is shown again, for its names and chat. It tries until it has. */
  async reread() {
    const reading = (this.#readings += 1);
    const wanted = () => reading === this.#readings && !this.signal.aborted;
    while (wanted()) {
      try {
        const { id, club_id } = this.game;
        const [game, club] = await Promise.all([
          this.hall.get(`games/${id}`),
          this.viewer.clubOf(club_id),
        ]);
        const log = await this.hall.events(id);
        if (wanted()) this.#revise(game, club, log);
        return;
      } catch (error) {
        if (OUT_OF_REACH.includes(error.code) && wanted() && !this.gone) this.viewer.reloadScreen();
        if (error.status >= 400 && error.status < 429) return;
        await sleep(POLL_MS);
      }
    }
  }

  #revise(game, club, log) {
    const shown = log.slice(0, this.events.length);
    // Another history is a restored backup, which `sync` deals with.
    if (!shown.every((event, index) => isSame(event, this.events[index]))) return this.#catchUp();
    if (
      shown.some((event, index) => JSON.stringify(event) !== JSON.stringify(this.events[index]))
    ) {
      this.events.splice(0, shown.length, ...shown);
      this.revision += 1;
    }
    this.club = club;
    this.take({ game, events: log.filter(({ seq }) => seq <= game.last_event) });
  }

  #notePlayer(userId) {
    const named = ({ user_id }) => user_id === userId;
    if (this.game.seats.some(named) || this.events.some(named)) this.reread();
  }

  #compareWithStream() {
    const told = this.viewer.myGames.all?.find(({ id }) => id === this.game.id);
    if (told?.last_event !== this.game.last_event || !this.caughtUp) this.#catchUp();
  }

  #lose() {
    this.gone = true;
    this.#tell([]);
  }

  /** If it fails, the banner is up, and the stream's return brings another try. */
  #catchUp() {
    this.sync().catch(() => {});
  }

  async #fetchNews() {
    const [{ id, last_event }, last] = [this.game, this.events.at(-1)];
    try {
      const game = await this.hall.get(`games/${id}`);
      const events = await this.hall.events(id, (last?.seq ?? 1) - 1);
      if (game.last_event < last_event || (last && !isSame(last, events[0]))) this.#rewind();
      else this.take({ game, events: events.filter(({ seq }) => seq <= game.last_event) });
    } catch (error) {
      if (!OUT_OF_REACH.includes(error.code)) throw error;
      if (!this.signal.aborted) this.viewer.reloadScreen();
    }
  }

  #rewind() {
    if (this.signal.aborted) return;
    this.viewer.toast("The server has gone back to an earlier point in this game.");
    this.viewer.reloadScreen();
  }

  /** The server moves at every deadline, so hearing nothing then means that the line is dead. */
  async #checkDeadline() {
    if (!(this.hall.now() - Date.parse(this.game.deadline) > OVERDUE_MS)) return;
    const warning = setTimeout(() => this.viewer.setCutOff(this, !this.signal.aborted), OVERDUE_MS);
    this.hall.reconnect();
    try {
      await this.sync();
    } finally {
      clearTimeout(warning);
      this.viewer.setCutOff(this, false);
    }
    await sleep(POLL_MS);
  }

  /** The account's stream does not carry someone else's game. */
  get #isSpectator() {
    return !this.mySeats.length && !this.viewer.isInvited(this.game);
  }

  /** Only the leading tab may spend a connection on watching; the others poll, as all do in a lobby. */
  #chooseSource() {
    const worthIt = this.#isSpectator && this.game.status !== "waiting";
    const wanted = worthIt && this.viewer.myGames.leading && !this.signal.aborted;
    if (wanted === Boolean(this.#watching)) return;
    this.#watching?.abort();
    this.#watching = wanted ? new AbortController() : null;
    if (wanted) this.#follow(this.#watching.signal).catch(() => this.#catchUp());
  }

  async #follow(signal) {
    const onPlayer = (userId) => this.#notePlayer(userId);
    const options = { after: this.events.length, signal, onPlayer };
    for await (const update of this.hall.watch(this.game.id, options)) this.take(update);
  }

  #tell(news) {
    if (!this.signal.aborted) for (const listener of this.#listeners) listener(news);
  }
}

function keepInviteCode({ id, invite_code }) {
  const kept = inBrowser.read(INVITES_KEY) ?? {};
  if (!invite_code || kept[id] === invite_code) return;
  const codes = Object.entries({ ...kept, [id]: invite_code }).slice(-INVITES_KEPT);
  inBrowser.write(INVITES_KEY, Object.fromEntries(codes));
}

/** A Game does not say whom its host removed, but the invite code that we once had refuses them. */
async function refusalOf({ hall, mySeats }, game) {
  const code = inBrowser.read(INVITES_KEY)?.[game.id];
  if (!code || game.status !== "waiting" || mySeats(game).length) return null;
  const { error } = await hall.get(`invites/${code}`).catch((error) => ({ error }));
  return error?.code === "game_not_open" ? error : null;
}

/** Whether the log has changed for me: I have sat down and may read its chat, or a name is new. */
function logNeedsRereading({ mySeats }, before, after) {
  const renamed = ({ user_id, name }, index) =>
    user_id && before.seats[index]?.user_id === user_id && before.seats[index].name !== name;
  return (!mySeats(before).length && mySeats(after).length > 0) || after.seats.some(renamed);
}

function isSame(event, other) {
  return event.seq === other?.seq && Date.parse(event.at) === Date.parse(other.at);
}
