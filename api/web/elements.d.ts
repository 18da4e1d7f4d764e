// Declarations for elements.js, which defines <dicehall-game>. docs/element.md describes it.

import type { Check, Dicehall, Game } from "./client.js";

export type DicehallTurnEvent = CustomEvent<{ game: Game }>;
export type DicehallOverEvent = CustomEvent<{ game: Game } & Check>;

export interface DicehallGameElement extends HTMLElement {
  /** A client of yours, in place of `token-url` and `url`. */
  hall: Dicehall<any> | null;
}

export interface DicehallGameProps {
  /** The game to show, as a player or a spectator. */
  "game-id"?: string | undefined;
  /** Without a `game-id`: shows the user's unfinished game of this kind, or offers one. */
  kind?: string | undefined;
  /** Your route, which answers a POST with a `play` token as a JSON string. */
  "token-url"?: string | undefined;
  /** The site's address. A bundle has no default for it. */
  url?: string | undefined;
  hall?: DicehallGameElement["hall"] | undefined;
  "ondicehall-turn"?: ((event: DicehallTurnEvent) => void) | undefined;
  "ondicehall-over"?: ((event: DicehallOverEvent) => void) | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "dicehall-game": DicehallGameElement;
  }

  interface GlobalEventHandlersEventMap {
    "dicehall-turn": DicehallTurnEvent;
    "dicehall-over": DicehallOverEvent;
  }
}

// It names none of React's types, so that it also compiles where React is not installed.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "dicehall-game": DicehallGameProps &
        Omit<(IntrinsicElements & { div: unknown })["div"], "ref"> & {
          ref?:
            | { current: DicehallGameElement | null }
            | ((element: DicehallGameElement | null) => void)
            | null
            | undefined;
        };
    }
  }
}
