// The person at the screen: who they are, the games that they are in, and how to tell or ask them
// things. Whatever belongs to one user is kept here, so that two tables on a page share nothing.

import { showConfirmation, showDialog } from "./dialogs.js";
import { setText } from "./dom.js";
import { MyGames } from "./my-games.js";
import { briefly, reporterNear, toasterNear } from "./notices.js";
import { guardPresses } from "./presses.js";
import { doneIf } from "./problems.js";
import { Searches } from "./searches.js";
import { isDeleted, sentenceCase } from "./words.js";

/** For a kind that the site no longer has, whose finished games can still be read. */
function standIn(kind) {
  const words = { name: sentenceCase(kind), description: "", instructions: "" };
  return { kind, ...words, options_schema: { properties: {} } };
}

/**
 * Dicehall's own page and an element in an app's page each extend it with `userId`, and with the
 * ways to other screens. A screen is named by a path such as `game/ID`, and "" is where games begin.
 *
 * - `go(path)`, `redirect(path)` and `reloadScreen()`
 * - `linkTo(path, open)`: the attributes of a link, or null if there is no such screen here.
 *   `open`, if given, is called in place of going there
 * - `addressOf(path)`: a URL to hand to someone else, or null
 *
 * Its methods are arrow functions, so they can be passed around.
 */
export class Viewer {
  me = null;
  rulesets = [];
  /** The label of a link to "". */
  homeLabel = "Back";
  #troubles = new Set();

  /**
   * `root` is the document or shadow root that has `#toasts`, `#announcer` and `#offline`.
   * `quietly` is a client for extras, such as odds, that are not worth a retry or a banner.
   */
  constructor({ hall, quietly, root, signal }) {
    Object.assign(this, { hall, quietly, root });
    this.myGames = new MyGames(hall);
    this.searches = new Searches(this, signal);
    this.presses = guardPresses(root, signal);
  }

  // The site's games

  offers = (kind) => this.rulesets.some((ruleset) => ruleset.kind === kind);
  rulesetOf = (kind) => this.rulesets.find((ruleset) => ruleset.kind === kind) ?? standIn(kind);
  kindName = (kind) => this.rulesetOf(kind).name;
  gameTitle = ({ kind, rules }) =>
    kind === "race" ? `Race to ${rules.target}` : this.kindName(kind);
  isSimultaneous = ({ kind }) => Boolean(this.rulesetOf(kind).simultaneous);

  loadRulesets = async (client = this.hall) => {
    this.rulesets = (await client.get("rulesets", { limit: 100 })).items;
  };

  loadMe = async () => (this.me = await this.hall.get("me"));

  /** Null if there is none, or I am not in it. */
  clubOf = async (id) => (id ? this.hall.get(`clubs/${id}`).catch(doneIf("not_found")) : null);

  // My part in a game

  mySeats = ({ seats }) => seats.filter((seat) => seat.user_id === this.userId);
  isMyTurn = (game) => this.hall.isMyTurn(game);

  /** Whether the game's `actions` are mine: in my turn, or as calls out of turn. */
  mayAct = (game) => (this.isSimultaneous(game) ? game.actions.length > 0 : this.isMyTurn(game));

  /** Whether to call this seat "you". Several people at one device go by their names. */
  isMe = (game, seatNumber) => {
    const mine = this.mySeats(game);
    return mine.length === 1 && mine[0].seat === seatNumber;
  };

  isInvited = (game) => {
    const kept = game.status === "waiting" && Boolean(game.invited?.includes(this.userId));
    return kept && !this.mySeats(game).length;
  };

  opponents = ({ seats }) =>
    seats.filter((seat) => seat.user_id && seat.user_id !== this.userId && !isDeleted(seat));

  /** The games that wait for me come first, by deadline; then the newest. */
  byUrgency = (games) => {
    const due = (game) =>
      this.isMyTurn(game) ? Date.parse(game.deadline ?? "9999") : Number.MAX_VALUE;
    return games.toSorted((a, b) => due(a) - due(b) || b.created_at.localeCompare(a.created_at));
  };

  secondsLeft = ({ deadline }) =>
    Math.max(Math.ceil((Date.parse(deadline) - this.hall.now()) / 1000), 0);

  // Telling and asking

  toast = (text) => toasterNear(this.root)(text);
  announce = (text) => this.root.getElementById("announcer")?.append(briefly(text));
  report = (error) => reporterNear(this.root)(error);
  ask = (title, build) => showDialog(this, title, build);
  confirmed = (question, consequence, label) =>
    showConfirmation(this, question, consequence, label);

  /** The banner stays up while any `source` is cut off. */
  setCutOff = (source, cutOff) => {
    if (cutOff) this.#troubles.add(source);
    else this.#troubles.delete(source);
    const banner = this.root.getElementById("offline");
    if (banner) setText(banner, this.#troubles.size ? "Reconnecting…" : "");
  };

  /** There is no clipboard over plain HTTP, so there the link is only shown. */
  copyLink = async (link) => {
    await navigator.clipboard?.writeText(link);
    this.toast(navigator.clipboard ? "The link is copied." : link);
  };

  // What Dicehall's own page adds

  /** Resolves to whether I may go on into this game, tournament or club. */
  mayPlayIn = async () => true;
  /** More for a player's menu, as `[label, action]`. */
  choicesAbout = () => [];
  /** A line for dialogs, which says whose they are. */
  signature = () => null;
}
