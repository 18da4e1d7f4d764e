// Declarations for client.js. Replies have the fields that all kinds of game share; /docs has the
// rest, and `get<T>` and its like take a type of your own.

export type Query = Record<string, string | number | boolean | null | undefined>;
export type Fields = Record<string, unknown>;

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

/** An item of a game's `actions`, or `{ type: "resign" }`. */
export interface Action extends Fields {
  type: string;
}

export interface Seat extends Fields {
  seat: number;
  name: string;
  user_id: string | null;
  bot: boolean;
  score: number;
  rank: number | null;
  state: string;
  online: boolean | null;
  timeouts: number;
}

export interface Game extends Fields {
  id: string;
  kind: string;
  status: "waiting" | "active" | "finished" | "cancelled";
  rules: Fields;
  players: number;
  seats: Seat[];
  move: number;
  last_event: number;
  current_seat: number | null;
  deadline: string | null;
  actions: Action[];
  winner_seat: number | null;
  invite_code: string | null;
  commitment: string;
  created_at: string;
  club_id: string | null;
  /** Why it is unranked or cancelled: a restored database, or a player who never came. */
  notice: "restored" | "absent" | null;
}

export interface GameEvent extends Fields {
  seq: number;
  type: string;
  at: string;
  /** A sentence to show, as plain text. */
  message: string;
}

export interface Update {
  game: Game;
  /** What led to this `game`. Each event comes once, and in order. */
  events: GameEvent[];
}

export interface AccountUpdate extends Update {
  /** Every unfinished game that you sit in or are invited to. */
  games: Game[];
}

export interface MatchSettings {
  players?: number;
  rules?: Fields;
  turn_seconds?: number;
  club_id?: string;
}

export interface GameSettings extends MatchSettings {
  kind: string;
  bots?: number;
  seating?: "local" | "online";
  visibility?: "private" | "public";
  invite?: string[];
  names?: string[];
  start_without_host?: boolean;
}

export interface BoardEntry {
  rank: number;
  user_id: string;
  username: string;
  display_name: string;
  value: number;
  achieved_at: string;
}

export interface Club {
  id: string;
  name: string;
  owner_id: string;
  members: number;
  /** Whether its games count on its own boards alone. */
  private_results: boolean;
  /** For the owner only. */
  join_code: string | null;
}

export interface TournamentSettings {
  name: string;
  game: { kind: string; rules?: Fields; turn_seconds?: number };
  club_id?: string;
  starts_at?: string;
}

export interface Tournament extends Fields {
  id: string;
  name: string;
  status: string;
  rounds: { user_ids: (string | null)[]; game_id: string | null; winner_id: string | null }[][];
  winner_id: string | null;
}

/** Plain data, and secret: it is all that leads back to a guest. */
export interface Login {
  access: string;
  refresh?: string;
  renewAt: number;
  userId: string;
}

export interface Options {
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

export interface AccountStreamOptions extends StreamOptions {
  /** Called after each connection, once every unfinished game has been delivered. */
  onReady?: (games: Game[]) => void;
  /** Called when you have left or declined a game, or were removed from it. */
  onGone?: (gameId: string, games: Game[]) => void;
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
export function hasEnded(game: Game): boolean;

export class Dicehall {
  /** `url` is the site's address: by default, where this module was loaded from. */
  constructor(url?: string | URL, options?: Options);

  readonly userId: string | null;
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
  /** Forgets the login at once, then tells the server. */
  signOut(): Promise<void>;
  /** A new client for the person whom a club's key knows by `externalId`. It renews by the key. */
  external(key: string, externalId: string, displayName?: string): Promise<Dicehall>;

  /**
   * Any route under /v1, as "/v1/me" or "me". Renews the token, and after a lost reply or a 502,
   * 503 or 504 tries again with the same Idempotency-Key. Other refusals throw a DicehallError.
   * It is only ever sent as the account that was signed in when it was called.
   */
  request<T = Fields>(
    method: string,
    path: string,
    options?: { query?: Query; body?: object; key?: string },
  ): Promise<T>;
  get<T = Fields>(path: string, query?: Query): Promise<T>;
  post<T = Fields>(path: string, body?: object): Promise<T>;
  put<T = Fields>(path: string, body?: object): Promise<T>;
  patch<T = Fields>(path: string, body?: object): Promise<T>;
  delete<T = null>(path: string): Promise<T>;
  /** The items of all a list's pages. */
  list<T = Fields>(path: string, query?: Query): AsyncGenerator<T, void>;

  createGame(settings: GameSettings): Promise<Game>;
  quickMatch(kind: string, settings?: MatchSettings): Promise<Game>;
  join(inviteCode: string): Promise<Game>;
  isMyTurn(game: Game): boolean;
  /** Refused with `stale_move` or `game_not_active` if it has moved on from this `game`, or ended. */
  move(game: Game, action: Action, clientSeed?: string): Promise<Update>;
  chat(game: Game, text: string): Promise<GameEvent>;
  /** A game's log, after that `seq`. */
  events(gameId: string, after?: number): Promise<GameEvent[]>;

  /**
   * Your unfinished games, with no events, and then every change to any of your games, over one
   * connection. It reconnects when pings stop, and fetches the events and games that it missed.
   */
  updates(options?: AccountStreamOptions): AsyncGenerator<AccountUpdate, void>;
  /** Each game in which it is your move, once for each move. */
  turns(options?: AccountStreamOptions): AsyncGenerator<Game, void>;
  /** One game, such as someone else's, from the start or after the `seq` in `after`. */
  watch(gameId: string, options?: StreamOptions & { after?: number }): AsyncGenerator<Update, void>;

  leaderboard(board: string, query?: Query): Promise<Page<BoardEntry>>;
  createClub(name: string): Promise<Club>;
  joinClub(code: string): Promise<Club>;
  /** The key is shown only this once. It is null if that reply was lost: revoke it and ask again. */
  createKey(clubId: string): Promise<{ id: string; key: string | null }>;
  createTournament(settings: TournamentSettings): Promise<Tournament>;
  joinTournament(id: string): Promise<Tournament>;
  startTournament(id: string): Promise<Tournament>;
  tournament(id: string): Promise<Tournament>;
}
