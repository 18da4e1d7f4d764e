// The move that a player is putting together. It only ever yields one of the game's `actions`.

import { isMyTurn } from "./seats.js";

const DICE_ARGUMENTS = ["dice", "die"];

export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function distinct(values) {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function agreement(action, other) {
  return Object.keys(action).filter((name) => same(action[name], other[name])).length;
}

function isAction(action, other) {
  return agreement(action, other) === Object.keys(action).length;
}

/** The first of those that share the most arguments with `wanted`. */
function nearest(actions, wanted = {}) {
  const agreements = actions.map((action) => agreement(action, wanted));
  return actions[agreements.indexOf(Math.max(...agreements))];
}

export function diceOf(action) {
  return [action.dice ?? action.die ?? []].flat();
}

/** Dice are pressed even when only some can be, so that the way to move stays the same. */
function leaveChoiceOfDice(actions, { faces, keep }) {
  const named = diceOf(actions[0]).length;
  const some = !keep && named > 0 && named < faces.length;
  return Boolean(actions[0].die) || some || distinct(actions.map(diceOf)).length > 1;
}

export class DraftMove {
  /** The numbers of the dice that are pressed. */
  pressed = new Set();
  /** By type, the legal actions that no table's cell offers. */
  offers = new Map();
  #wanted = new Map();
  #listeners = [];

  constructor(live) {
    this.live = live;
    live.watch(() => {
      if (!live.moving) this.#take(live.game);
      this.#tell();
    });
  }

  /** Calls `listener` now, and whenever the game or the draft changes. */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  get mayMove() {
    return isMyTurn(this.game) && !this.live.moving;
  }

  isLegal(wanted) {
    return this.game.actions.some((action) => isAction(action, wanted));
  }

  /** The arguments that need controls of their own. */
  argumentsOf(type) {
    const taken = ["type", ...(this.picker ? DICE_ARGUMENTS : [])];
    return Object.keys(this.offers.get(type)[0]).filter((name) => !taken.includes(name));
  }

  /** The actions of that type which the pressed dice allow. */
  candidates(type) {
    const actions = this.offers.get(type) ?? [];
    if (!this.picking.includes(type)) return actions;
    const named = this.#nameable.filter((die) => this.pressed.has(die) !== this.picker.keep);
    return actions.filter((action) => same(diceOf(action), named));
  }

  action(type) {
    return nearest(this.candidates(type), this.#wanted.get(type));
  }

  /** The other arguments give way if they must: a bid on a lower face raises its quantity. */
  choose(type, name, value) {
    const having = this.candidates(type).filter((action) => same(action[name], value));
    this.#wanted.set(type, nearest(having, this.action(type)));
    this.#tell();
  }

  mayPress(die) {
    return isMyTurn(this.game) && this.#nameable.includes(die);
  }

  async press(die) {
    if (!this.mayMove || !this.mayPress(die)) return;
    if (this.direct) return this.make(this.offers.get(this.direct).find((a) => a.die === die));
    if (!this.pressed.delete(die)) {
      if (this.#pickable.every((action) => "die" in action)) this.pressed.clear();
      this.pressed.add(die);
    }
    this.#tell();
  }

  /** The type, if there is one, for which pressing a die says all that there is to say. */
  get direct() {
    const [type, ...others] = this.picking;
    const single = type && this.offers.get(type).every(({ die }) => die) && !this.picker.keep;
    return single && !others.length && !this.argumentsOf(type).length ? type : null;
  }

  async make(action) {
    if (action && this.mayMove) await this.live.move(action);
  }

  get #pickable() {
    return this.picking.flatMap((type) => this.offers.get(type));
  }

  get #nameable() {
    return [...new Set(this.#pickable.flatMap(diceOf))].sort((a, b) => a - b);
  }

  #take(game) {
    const before = this.game;
    const inCells = game.display
      .flatMap(({ rows = [] }) => rows.flat())
      .flatMap(({ action }) => action ?? []);
    const rest = game.actions.filter((action) => !inCells.some((cell) => isAction(action, cell)));
    this.game = game;
    this.offers = Map.groupBy(rest, ({ type }) => type);
    this.picker = game.display.find(({ pick }) => pick);
    /** The types for which dice are pressed. */
    this.picking = [...this.offers.keys()].filter(
      (type) => this.picker && leaveChoiceOfDice(this.offers.get(type), this.picker),
    );
    if (before?.move === game.move) return;
    // Dice that were kept stay kept for the turn's next roll.
    const sameTurn = before?.current_seat === game.current_seat && this.picking.length > 0;
    if (!sameTurn || !this.picker.keep) this.pressed.clear();
    const [only, ...others] = this.#pickable;
    if (only?.dice && !others.length && isMyTurn(game)) this.pressed = new Set(only.dice);
    // Someone else's resignation is a move too, and must not undo half a choice.
    if (!same(before?.actions, game.actions)) this.#wanted.clear();
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}
