// Declarations for client.js. The API's own shapes are made from its schema: a Game narrows by
// `kind`, and an event by `type`.

import type { components } from "./client-schema.js";

/** Every shape in /docs, by name: `hall.get<Schemas["User"]>("me")`. */
export type Schemas = components["schemas"];

export type Query = Record<string, string | number | boolean | null | undefined>;
export type Fields = Record<string, unknown>;

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

/** The shapes that depend on a site's kinds of game. */
export interface Kinds {
  Game: { id: string; kind: string };
  Event: { type: string };
  AnyAction: { type: string };
}

export type Game = Schemas["Game"];
export type GameEvent = Schemas["Event"];
/** An item of a game's `actions`, or `{ type: "resign" }`. */
export type Action = Schemas["AnyAction"];
/** The `action` of a display's cell or press, or of advice, whose fields the schema leaves open. */
export type OfferedAction = Schemas["AdvisedChoice"]["action"];
export type Seat = Schemas["Seat"];
export type BoardEntry = Schemas["BoardEntry"];
export type Club = Schemas["Club"];
export type Result = Schemas["Result"];
export type Tournament = Schemas["Tournament"];

/** The member of a union that has this `kind`, or all of them if it is any string. */
export type OfKind<Union, Kind> = Extract<Union, { kind: Kind }>;

/** The `rules` that a kind takes, or any for a kind that the types do not know. */
export type RulesOf<Site extends Kinds, Kind> = [OfKind<Site["Game"], Kind>] extends [never]
  ? Fields
  : OfKind<Site["Game"], Kind> extends { rules: infer Rules }
    ? Partial<Rules>
    : Fields;

/** A game of that kind, or of any if the types do not know it. */
export type GameOf<Site extends Kinds, Kind> = [OfKind<Site["Game"], Kind>] extends [never]
  ? Site["Game"]
  : OfKind<Site["Game"], Kind>;

export interface Update<Site extends Kinds = Schemas> {
  game: Site["Game"];
  /** What led to this `game`. Each event comes once, and in order. */
  events: Site["Event"][];
}

export interface AccountUpdate<Site extends Kinds = Schemas> extends Update<Site> {
  /** Every unfinished game that you sit in or are invited to. */
  games: Site["Game"][];
}

export type MatchSettings<Rules = Fields> = Omit<Schemas["RaceQuickMatch"], "kind" | "rules"> & {
  rules?: Rules;
};

/** A request about a race, for any kind. */
type ForKind<Body, Kind, Rules> = Omit<Body, "kind" | "rules"> & { kind: Kind; rules?: Rules };

export type GameSettings<Kind = string, Rules = Fields> = ForKind<Schemas["NewRace"], Kind, Rules>;

export type ClubGameSettings<Kind = string, Rules = Fields> = ForKind<
  Schemas["ClubRace"],
  Kind,
  Rules
>;

export interface TournamentSettings extends Omit<Schemas["NewTournament"], "game"> {
  game: ForKind<Schemas["RaceKnockout"], string, Fields>;
}

/** Plain data, and secret: it is all that leads back to a guest. */
export interface Login {
  access: string;
  refresh?: string;
  renewAt?: number;
  userId: string;
}

export interface Options {
  /**
   * Takes the place of signing in: called whenever an access token is needed, and again if it
   * throws. Give null if nobody is signed in.
   */
  getToken?: () => Promise<string | null> | string | null;
  /** Where the login is kept. To outlast a reload, give `login` a getter and setter that save it. */
  store?: { login: Login | null };
  /** Called with true when a request or stream starts retrying, and false when none is. */
  onTrouble?: (troubled: boolean) => void;
  /** How often a request is tried. The default, 12, waits about 30 s for a server that is down. */
  attempts?: number;
  /** Milliseconds to wait for each attempt's reply, beyond its query's `wait`; 15,000 by default. */
  timeout?: number;
}

export interface StreamOptions {
  /** Ends the stream, as leaving its loop does. */
  signal?: AbortSignal;
  /** Called when a player is renamed or deleted: read again the games and logs that you show. */
  onPlayer?: (userId: string) => void;
}

export interface AccountStreamOptions<Site extends Kinds = Schemas> extends StreamOptions {
  /** Called after each connection, once every unfinished game has been delivered. */
  onReady?: (games: Site["Game"][]) => void;
  /** Called when you have left or declined a game, or were removed from it. */
  onGone?: (gameId: string, games: Site["Game"][]) => void;
  /** Called when this loop comes to hold the stream that the browser's tabs share, or ceases to. */
  onLead?: (leading: boolean) => void;
  /** Like the client's option of that name, while this loop runs. */
  onTrouble?: (troubled: boolean) => void;
}

export interface GamesSnapshot<Site extends Kinds = Schemas> {
  /** Whether every unfinished game is in `games`, with its log unless that has failed to come. */
  ready: boolean;
  /** The refusal that ended the stream, such as `unauthenticated`. */
  error: DicehallError | null;
  /**
   * Your unfinished games, and some 20 that have ended since the first subscriber came.
   */
  games: readonly { game: Site["Game"]; events: readonly Site["Event"][] }[];
}

/** For `useSyncExternalStore(store.subscribe, store.getSnapshot, store.getServerSnapshot)`. */
export interface GamesStore<Site extends Kinds = Schemas> {
  subscribe: (listener: () => void) => () => void;
  getSnapshot: () => GamesSnapshot<Site>;
  getServerSnapshot: () => GamesSnapshot<Site>;
}

export type Verdict = "verified" | "failed" | "unchecked";

export interface Check {
  verdict: Verdict;
  /** For people: what differs, or why nothing is proved. Empty if it is verified. */
  problems: string[];
}

export interface GameCheck extends Check {
  /** Why it is `unchecked`. With the last three, the record does agree with all that was seen. */
  reason:
    | "unfinished"
    | "cancelled"
    | "no_record"
    | "no_https"
    | "rewound"
    | "restored"
    | "unseen"
    | null;
  /** As this client first saw it. */
  commitment: string;
  record: Schemas["Record"] | null;
  /** The record's moves that have faces, if they were checked and found right. */
  rolls: Schemas["Record"]["moves"];
  /** How many of those had a seed of this client's. */
  ownRolls: number;
}

export class DicehallError extends Error {
  /** The problem's code; or `unreachable`, or `unexpected_reply` for a proxy's own error page. */
  code: string;
  /** 0 if there was no reply. */
  status: number;
  errors: { field: string; message: string }[];
  /** Whether an earlier attempt's reply was lost, so that it may have acted after all. */
  repeated: boolean;
  /** Seconds. */
  retryAfter?: number;
  /** When an invite code is refused: its game, if you may watch it. */
  game_id?: string;
}

/** 32 random hex digits. */
export function randomSeed(): string;
export function hasEnded(game: { status: string }): boolean;
/** False on a page that is served without HTTPS, as browsers give it no cryptography. */
export const canVerify: boolean;
/** Checks a tournament's first round against the `commitment` that you noted before its start. */
export function verifyDraw(tournament: Tournament, commitment?: string): Promise<Check>;

/** For a site with games of its own, `Site` is the `components["schemas"]` made from its schema. */
export class Dicehall<Site extends Kinds = Schemas> {
  /** `url` is the site's address: by default, where this module was loaded from. */
  constructor(url?: string | URL, options?: Options);

  /** The site's address, which ends in "/". */
  readonly url: string;
  readonly userId: string | null;
  /** What `resume` takes. It changes with each renewal, so save it last. */
  readonly refreshToken: string | null;
  /** Like `Date.now()`, by the server's clock: for counting down to a `deadline`. */
  now(): number;

  guest(displayName?: string): Promise<this>;
  /** If the account exists and has this password it signs in; with `onlyNew`, only after a lost reply. */
  register(
    username: string,
    password: string,
    displayName?: string,
    options?: { onlyNew?: boolean },
  ): Promise<this>;
  signIn(username: string, password: string): Promise<this>;
  resume(refreshToken: string): Promise<this>;
  /**
   * Forgets the login at once and ends its `updates`, then tells the server. With `getToken` it
   * tells nobody, and the next request asks for a token again.
   */
  signOut(): Promise<void>;
  /** A new client for the person whom a club's key knows by `externalId`. It renews by the key. */
  external(key: string, externalId: string, displayName?: string): Promise<Dicehall<Site>>;

  /** For your user's browser: an access token that only plays, chats and reads in the key's club. */
  playToken(key: string, externalId: string, displayName?: string): Promise<string>;
  /**
   * Starts a game for members whom the key has signed in. A later call with the same
   * `idempotencyKey`, as after a crash, returns the same game.
   */
  openGame<Kind extends string>(
    key: string,
    clubId: string,
    settings: ClubGameSettings<Kind, RulesOf<Site, Kind>>,
    options?: { idempotencyKey?: string },
  ): Promise<GameOf<Site, Kind>>;
  /** Ends a game in play that a key opened with private results. It counts for nobody. */
  cancelGame(key: string, clubId: string, gameId: string): Promise<void>;
  /** Takes back the result of a finished game that a key opened with private results. */
  voidGame(key: string, clubId: string, gameId: string): Promise<void>;
  /** Takes an account out of the club. It gets no more tokens until `allowMember`. */
  removeMember(key: string, clubId: string, userId: string): Promise<void>;
  allowMember(key: string, clubId: string, userId: string): Promise<void>;
  /** Each result of the club's games after that cursor, once and in order, through outages. */
  results(
    key: string,
    clubId: string,
    after?: string | null,
    options?: { signal?: AbortSignal; openedBy?: Result["opened_by"] },
  ): AsyncGenerator<Result, void>;

  /**
   * Any route under /v1, as "/v1/me" or "me". Renews the token, and after a lost reply or a 408, 502,
   * 503 or 504 tries again with the same Idempotency-Key. Other refusals throw a DicehallError.
   * It is only ever sent as the account that was signed in when it was called, or with
   * `token`, such as a club's key.
   */
  request<T = Fields>(
    method: string,
    path: string,
    options?: { query?: Query; body?: object; key?: string; token?: string; signal?: AbortSignal },
  ): Promise<T>;
  get<T = Fields>(path: string, query?: Query): Promise<T>;
  post<T = Fields>(path: string, body?: object): Promise<T>;
  put<T = Fields>(path: string, body?: object): Promise<T>;
  patch<T = Fields>(path: string, body?: object): Promise<T>;
  delete<T = null>(path: string): Promise<T>;
  /** The items of all a list's pages. */
  list<T = Fields>(path: string, query?: Query): AsyncGenerator<T, void>;

  createGame<Kind extends string>(
    settings: GameSettings<Kind, RulesOf<Site, Kind>>,
  ): Promise<GameOf<Site, Kind>>;
  quickMatch<Kind extends string>(
    kind: Kind,
    settings?: MatchSettings<RulesOf<Site, Kind>>,
  ): Promise<GameOf<Site, Kind>>;
  join(inviteCode: string): Promise<Site["Game"]>;
  isMyTurn(game: Site["Game"]): boolean;
  /** Refused with `stale_move` or `game_not_active` if it has moved on from this `game`, or ended. */
  move(
    game: Site["Game"],
    action: Site["AnyAction"] | OfferedAction,
    clientSeed?: string,
  ): Promise<Update<Site>>;
  /** Checks a finished game's record against its seeds, and against all that this client saw. */
  verify(game: Site["Game"]): Promise<GameCheck>;
  chat(game: Site["Game"], text: string): Promise<Schemas["ChatEvent"]>;
  /** A game's log, after that `seq`. */
  events(gameId: string, after?: number): Promise<Site["Event"][]>;
  /** A finished game after each move, from move `first`, as `seat` saw it. */
  replay(
    gameId: string,
    query?: { first?: number; seat?: number },
  ): AsyncGenerator<{ move: number; game: Site["Game"] }, void>;
  /** A finished game's luck and mistakes. */
  review(gameId: string): Promise<Schemas["Review"]>;
  /** The choices of the seat to move, best first, in a local game that is not ranked. */
  advice(gameId: string): Promise<Schemas["Advice"]>;

  /**
   * Your unfinished games, with no events, and then every change to any of your games, over one
   * connection. It reconnects when pings stop, and fetches the events and games that it missed.
   */
  updates(options?: AccountStreamOptions<Site>): AsyncGenerator<AccountUpdate<Site>, void>;
  /** Gives up the stream of `updates` for a new one, as when a deadline has passed in silence. */
  reconnect(): void;
  /** Your games and their whole logs. It follows them while it has a subscriber. */
  games(): GamesStore<Site>;
  /** Each game in which it is your move, once for each move. */
  turns(options?: AccountStreamOptions<Site>): AsyncGenerator<Site["Game"], void>;
  /** One game, such as someone else's, from the start or after the `seq` in `after`. */
  watch(
    gameId: string,
    options?: StreamOptions & { after?: number },
  ): AsyncGenerator<Update<Site>, void>;

  leaderboard(board: string, query?: Query): Promise<Page<BoardEntry>>;
  createClub(name: string): Promise<Club>;
  joinClub(code: string): Promise<Club>;
  /** The key is shown only this once. */
  createKey(clubId: string): Promise<{ id: string; key: string }>;
  createTournament(settings: TournamentSettings): Promise<Tournament>;
  joinTournament(id: string): Promise<Tournament>;
  startTournament(id: string): Promise<Tournament>;
  tournament(id: string): Promise<Tournament>;
}
