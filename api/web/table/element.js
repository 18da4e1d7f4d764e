// <dicehall-game>: the whole table of any game, in a shadow root.

import { fill, h } from "../shared/dom.js";
import { css } from "./element.css.js";
import { Embedding } from "./embedded/embedding.js";
import { gameScreen } from "./game.js";
import { reviewScreen } from "./review/review.js";
import { startScreen } from "./start.js";

const TAG = "dicehall-game";
const ATTRIBUTES = ["url", "token-url", "game-id", "kind"];
const SCREENS = { "": startScreen, game: gameScreen, review: reviewScreen };

/** `rem` follows the app's root element, whose size may be anything, so it becomes our own unit. */
function styleSheet() {
  const sheet = new CSSStyleSheet();
  const ownUnit = (found, number) =>
    number ? `calc(${number} * var(--rem))` : found.replaceAll("rem", "em");
  sheet.replaceSync(css.replace(/@(?:container|media)[^{]*|(-?[\d.]+)rem\b/g, ownUnit));
  return sheet;
}

/** `defaultUrl` is the site of an element that has no `url`. */
export function defineElement(defaultUrl) {
  if (!globalThis.customElements || customElements.get(TAG)) return;
  // A sheet that is made by a script needs no permission from a Content-Security-Policy.
  let sheet;

  class DicehallGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    #hall = null;
    #frame = h("div.frame", { tabindex: -1 });
    /** In an app's page, while the element is in it. */
    #embedding = null;
    #onOwnPage = false;
    /** The ids of the games whose end has been told of. */
    #over = new Set();

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [(sheet ??= styleSheet())];
      root.append(this.#frame);
      // A page may have set it before this script arrived, which hides the accessor.
      if (Object.hasOwn(this, "hall")) {
        this.#hall = this.hall;
        delete this.hall;
      }
    }

    get hall() {
      return this.#hall;
    }

    set hall(client) {
      this.#hall = client ?? null;
      this.#updateSoon();
    }

    connectedCallback() {
      this.#updateSoon();
    }

    disconnectedCallback() {
      this.#updateSoon();
    }

    attributeChangedCallback() {
      this.#updateSoon();
    }

    /** For Dicehall's own page, which has its own viewer, addresses and screens for failures. */
    async showTo(viewer, route) {
      this.#onOwnPage = true;
      viewer.presses.observe(this.shadowRoot);
      fill(this.#frame, await this.#build(viewer, route));
    }

    #build(viewer, route) {
      const onTurn = (game) => this.#emit("dicehall-turn", { game });
      const onOver = (game, { verdict, problems }) => {
        if (this.#over.has(game.id)) return;
        this.#over.add(game.id);
        this.#emit("dicehall-over", { game, verdict, problems });
      };
      return SCREENS[route.name](viewer, { extras: {}, ...route, onTurn, onOver });
    }

    #emit(type, detail) {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }

    /** Several changes at once, and a move to another parent, then count as one or none. */
    #updateSoon() {
      queueMicrotask(() => this.#onOwnPage || this.#update());
    }

    #update() {
      const [url, tokenUrl, gameId, kind] = ATTRIBUTES.map(
        (name) => this.getAttribute(name)?.trim() || null,
      );
      const source = { url: url ?? defaultUrl, tokenUrl, hall: this.#hall };
      if (this.#embedding && !(this.isConnected && this.#embedding.isFrom(source))) {
        this.#embedding.close();
        this.#embedding = null;
        this.#over.clear();
      }
      if (!this.isConnected) return;
      this.#embedding ??= new Embedding(this.#frame, source, (...call) => this.#build(...call));
      this.#embedding.point({ gameId, kind });
    }
  }

  customElements.define(TAG, DicehallGame);
}
