// The move that a player is putting together. It only ever yields one of the game's `actions`.

import { inTab } from "../../shared/storage.js";
import {
  allows,
  argumentsOf,
  byControl,
  distinct,
  isWithin,
  offersOf,
  pickedFields,
  pickerOf,
  picksOf,
  same,
} from "./offers.js";

function agreement(action, other) {
  return Object.keys(action).filter((name) => same(action[name], other[name])).length;
}

/** The first of those that share the most arguments with `wanted`. */
function nearest(actions, wanted = {}) {
  const agreements = actions.map((action) => agreement(action, wanted));
  return actions[agreements.indexOf(Math.max(...agreements))];
}

/** Dice are pressed even when only some can be, so that the way to move stays the same. */
function needPicks(actions, picker) {
  const picks = actions.map((action) => picksOf(action, picker));
  if (picker.type === "board") return picks.some(({ length }) => length > 0);
  const some = !picker.keep && picks[0].length > 0 && picks[0].length < picker.faces.length;
  return Boolean(actions[0].die) || some || distinct(picks).length > 1;
}

export class DraftMove {
  /** The numbers of the dice that are pressed, or the ids of the spaces. */
  pressed = new Set();
  /** The id of the space that is pressed, while a second is to follow. */
  space = null;
  /** By the key of their control, the legal actions that no cell or space offers. */
  offers = new Map();
  #legal = [];
  #wanted = new Map();
  #typed = new Map();
  #sent = false;
  #advice = null;
  #listeners = [];

  constructor(live) {
    this.live = live;
    live.watch(() => {
      if (!live.moving) this.#take(live.game);
      if (live.isReplay) this.pressed.clear();
      if (live.advice && (live.isReplay || live.advice !== this.#advice))
        this.#prepare(live.advice);
      this.#advice = live.advice;
      this.#tell();
    });
  }

  /** Calls `listener` now, and whenever the game or the draft changes. */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** Whether the actions are this player's, and not just on show. */
  get mine() {
    return !this.live.isReplay && this.live.viewer.mayAct(this.game);
  }

  get mayMove() {
    return this.mine && !this.live.moving;
  }

  /** Whether the move under way throws dice. */
  get tumbling() {
    const { moving } = this.live;
    return Boolean(moving && (this.offerOf(moving)?.tumbles ?? moving.type.includes("roll")));
  }

  /** Whether a hint, or a replay's better move, names this action. */
  isAdvised(action) {
    const { advice } = this.live;
    return Boolean(advice && action && allows({ action, ranges: new Map() }, advice));
  }

  /** Undefined if it is not legal. */
  offerOf(action) {
    return this.#legal.find((offer) => allows(offer, action));
  }

  /** The offer that a control stands for just now. */
  offerAt(key) {
    const action =
      nearest(this.candidates(key), this.#wanted.get(key)) ?? this.offers.get(key)?.[0];
    return this.#legal.find((offer) => offer.action === action);
  }

  labelsOf(key) {
    const actions = new Set(this.offers.get(key));
    return distinct(this.#legal.filter(({ action }) => actions.has(action)).map((o) => o.label));
  }

  /** The arguments that need controls of their own. */
  argumentsOf(key) {
    return argumentsOf(this.offers.get(key), this.offerAt(key), this.picker);
  }

  /** The actions of that control which the pressed dice or spaces allow. */
  candidates(key) {
    const actions = this.offers.get(key) ?? [];
    if (!this.picking.includes(key)) return actions;
    const named = this.#nameable.filter((pick) => this.pressed.has(pick) !== this.#keeps).sort();
    return actions.filter((action) => same(this.#picksOf(action).sort(), named));
  }

  /** What the control would send, if the dice and the numbers typed make a move. */
  action(key) {
    if (!this.candidates(key).length) return undefined;
    const { action, ranges } = this.offerAt(key);
    const numbers = [...ranges.keys()].map((name) => [name, parseFloat(this.typed(key, name))]);
    const legal = numbers.every(([name, number]) => isWithin(ranges.get(name), number));
    return legal ? { ...action, ...Object.fromEntries(numbers) } : undefined;
  }

  /** The other arguments give way if they must: a bid on a lower face raises its quantity. */
  choose(key, name, value) {
    const having = this.candidates(key).filter((action) => same(action[name], value));
    this.#wanted.set(key, nearest(having, this.offerAt(key).action));
    this.#tell();
  }

  /** The text in the field of a range. */
  typed(key, name) {
    return this.#typed.get(`${key}.${name}`) ?? `${this.offerAt(key).action[name]}`;
  }

  type(key, name, text) {
    this.#typed.set(`${key}.${name}`, text);
    this.#tell();
  }

  chooseSpace(id) {
    this.space = id;
    this.#tell();
  }

  mayPress(pick) {
    return this.mine && this.#nameable.includes(pick);
  }

  /** Whether some action names this as well as all that is pressed. */
  goesWithPressed(pick) {
    const wanted = [...this.pressed, pick];
    return this.#pickable.some((a) => wanted.every((each) => this.#picksOf(a).includes(each)));
  }

  async press(pick) {
    if (!this.mayMove || !this.mayPress(pick)) return;
    const naming = (action) => this.#picksOf(action).includes(pick);
    if (this.direct) return this.make(this.offers.get(this.direct).find(naming));
    if (!this.pressed.delete(pick)) {
      const startsOver =
        this.picker.type === "board"
          ? !this.goesWithPressed(pick)
          : this.#pickable.every((action) => this.#takesOne(action));
      if (startsOver) this.pressed.clear();
      this.pressed.add(pick);
    }
    this.#remember();
    this.#tell();
  }

  /** The control, if there is one, for which one press says all that there is to say. */
  get direct() {
    const [key, ...others] = this.picking;
    const single = key && this.offers.get(key).every((a) => this.#takesOne(a)) && !this.#keeps;
    return single && !others.length && !this.argumentsOf(key).length ? key : null;
  }

  async make(action, leastMs) {
    if (!action || !this.mayMove) return;
    this.#sent = true;
    await this.live.move(action, leastMs);
  }

  /** Presses the dice and sets the arguments, so that one button would make `action`. */
  #prepare(action) {
    const offer = this.offerOf(action);
    const [key] = [...this.offers].find(([, actions]) => actions.includes(offer?.action)) ?? [];
    const pressed = (pick) => this.#picksOf(action).includes(pick) !== this.#keeps;
    this.pressed = new Set(this.picking.includes(key) ? this.#nameable.filter(pressed) : []);
    if (!key) return;
    this.#wanted.set(key, offer.action);
    for (const name of offer.ranges.keys()) this.#typed.set(`${key}.${name}`, `${action[name]}`);
  }

  get #pickable() {
    return this.picking.flatMap((key) => this.offers.get(key));
  }

  get #nameable() {
    return [...new Set(this.#pickable.flatMap((action) => this.#picksOf(action)))];
  }

  get #keeps() {
    return Boolean(this.picker?.keep);
  }

  #picksOf(action) {
    return picksOf(action, this.picker);
  }

  /** Whether its field takes one die or space, and not a list. */
  #takesOne(action) {
    return pickedFields(this.picker).some((name) => name in action && !Array.isArray(action[name]));
  }

  get #storageKey() {
    return `dicehall.pressed.${this.game.id}`;
  }

  /** The pressed dice outlast a reload. */
  #remember() {
    const kept = { move: this.game.move, pressed: [...this.pressed] };
    inTab.write(this.#storageKey, this.pressed.size ? kept : null);
  }

  #take(game) {
    const [before, picked, sent] = [this.game, this.picker, this.#sent];
    this.game = game;
    this.#sent = false;
    this.#legal = offersOf(game);
    this.offers = byControl(this.#legal, game.display);
    this.picker = pickerOf(game.display);
    /** The controls for which dice or spaces are pressed. */
    this.picking = [...this.offers.keys()].filter(
      (key) => this.picker && needPicks(this.offers.get(key), this.picker),
    );
    if (before?.move === game.move) return;
    const sameTurn = before?.current_seat === game.current_seat;
    // Another seat's move, be it only a resignation, must not undo half a choice.
    const intact =
      same(picked?.faces, this.picker?.faces) &&
      (this.picker?.type !== "board" || [...this.pressed].every((id) => this.mayPress(id)));
    const undisturbed = sameTurn && !sent && this.mine && intact;
    if (!undisturbed) {
      this.#wanted.clear();
      this.#typed.clear();
      this.space = null;
      // Dice that were kept stay kept for the turn's next roll.
      if (!(sameTurn && this.picking.length && this.picker.keep)) this.pressed.clear();
    }
    const kept = !before && inTab.read(this.#storageKey);
    if (kept?.move === game.move) this.pressed = new Set(kept.pressed);
    const [only, ...others] = this.#pickable;
    if (this.picker?.faces && only?.dice && !others.length && this.mine)
      this.pressed = new Set(only.dice);
    this.#remember();
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}
