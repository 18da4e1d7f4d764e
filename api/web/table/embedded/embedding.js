// The element's life in an app's page, for one source of tokens: signing in, and changing screens.

import { button } from "../../shared/controls.js";
import { closeDialogs } from "../../shared/dialogs.js";
import { fill, focusedNear, h } from "../../shared/dom.js";
import { sleep } from "../../shared/time.js";
import { followKind } from "../start.js";
import { describeFailure, setupError } from "./failures.js";
import { signIn } from "./sign-in.js";

const RETRY_MS = 5000;

export class Embedding {
  #frame;
  #source;
  #build;
  #screen = h("div.screen");
  /** `{ gameId, kind }`, as the attributes have them. */
  #target = null;
  #path = null;
  /** Resolves to the viewer, once it has signed in. */
  #signedIn = null;
  #login = new AbortController();
  #showing = new AbortController();

  /** `build(viewer, route)` resolves to a screen. */
  constructor(frame, source, build) {
    [this.#frame, this.#source, this.#build] = [frame, source, build];
    const notices = h(
      "div.notices",
      h("p.offline", { id: "offline", role: "status" }),
      h("div.toasts", { id: "toasts", role: "alert" }),
    );
    const announcer = h("div.unseen", { id: "announcer", "aria-live": "polite" });
    fill(frame, notices, fill(this.#screen, loading()), announcer);
    const ignoreWhileLeaving = (event) => this.#screen.ariaBusy && event.stopPropagation();
    this.#screen.addEventListener("click", ignoreWhileLeaving, { capture: true });
  }

  isFrom(source) {
    return Object.entries(source).every(([name, value]) => this.#source[name] === value);
  }

  point(target) {
    if (JSON.stringify(target) === JSON.stringify(this.#target)) return;
    this.#target = target;
    this.show(this.#firstPath);
  }

  close() {
    this.#showing.abort();
    this.#signOut();
    fill(this.#frame);
  }

  /** Whether there is such a screen here. Without a `kind` there is none on which games begin. */
  has(path) {
    return path ? /^(game|review)\//.test(path) : Boolean(this.#target.kind);
  }

  /** A reply and the stream may both lead to a new game, which is opened once. */
  go(path) {
    if (path !== this.#path) this.show(path);
  }

  async show(path = this.#path) {
    this.#showing.abort();
    const { signal } = (this.#showing = new AbortController());
    this.#path = this.has(path) ? path : this.#firstPath;
    this.#screen.ariaBusy = "true";
    const hadFocus = Boolean(focusedNear(this.#frame));
    closeDialogs(this.#frame);
    const screen = await this.#open(signal).catch(
      (error) => signal.aborted || this.#failure(error, signal),
    );
    if (signal.aborted) return;
    const mayFocus =
      hadFocus && (focusedNear(this.#frame) || document.activeElement === document.body);
    fill(this.#screen, screen).ariaBusy = null;
    // The page's own heading is the first.
    for (const heading of this.#screen.querySelectorAll("h1")) heading.ariaLevel = 2;
    if (mayFocus) this.#frame.focus({ preventScroll: true });
  }

  get #firstPath() {
    const { gameId } = this.#target;
    // It goes into the paths of requests, which it must not be able to steer.
    return gameId ? `game/${encodeURIComponent(gameId).replaceAll(".", "%252E")}` : "";
  }

  async #open(signal) {
    const { gameId, kind } = this.#target;
    if (!gameId && !kind) throw setupError("no_target");
    const viewer = await (this.#signedIn ??= this.#signIn());
    if (signal.aborted) return null;
    const [name, ...parts] = this.#path.split("/");
    if (name && !gameId) followKind(viewer, kind, parts[0], signal);
    return this.#build(viewer, { name, parts, signal, kind });
  }

  async #signIn() {
    const { signal } = (this.#login = new AbortController());
    const viewer = await signIn(this.#source, { root: this.#frame.getRootNode(), signal }, this);
    viewer.myGames.watch(({ refusal, player }) => {
      // The app may have another user by now, or none.
      if (refusal?.status === 401 || refusal?.code === "banned") this.#restart();
      if (player === viewer.userId) viewer.loadMe().catch(() => {});
    }, signal);
    const onTrouble = (troubled) => viewer.setCutOff(this, troubled && !signal.aborted);
    signal.addEventListener("abort", () => onTrouble(false));
    if (!signal.aborted) viewer.myGames.follow(signal, onTrouble);
    return viewer;
  }

  #signOut() {
    this.#login.abort();
    this.#signedIn = null;
    closeDialogs(this.#frame);
  }

  #restart() {
    this.#signOut();
    fill(this.#screen, loading());
    this.show(this.#firstPath);
  }

  #failure(error, signal) {
    this.#signOut();
    const { message, advice, passing } = describeFailure(error, this.#source, this.#target);
    if (advice) console.error(`<dicehall-game>: ${advice}`);
    if (passing) sleep(RETRY_MS).then(() => signal.aborted || this.show());
    // No stream is open now to tell that the app has another user.
    this.#source.hall?.[Symbol.for("dicehall.onUserChange")]?.(() => this.show(), signal);
    const wayBack = this.#path !== this.#firstPath;
    return h(
      "section.card.stack.centred.failure",
      h("p", { role: "alert" }, message),
      h(
        "div.row",
        button("", "Try again", () => this.show()),
        wayBack && button("quiet", "Back", () => this.show(this.#firstPath)),
      ),
    );
  }
}

function loading() {
  return h("p.muted.loading", { role: "status" }, "Loading…");
}
