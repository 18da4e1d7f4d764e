// A Game's `actions`, each joined with its `ranges` and its entry in `controls`.

import { groupBy } from "../../shared/groups.js";

export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function distinct(values) {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

export function rowsOf(block) {
  return block.type === "table" ? block.rows : [];
}

export function diceOf(action) {
  return [action.dice ?? action.die ?? []].flat();
}

/** The row of dice or the board, if any, in which players press what an action is to name. */
export function pickerOf(display) {
  return display.find(({ pick }) => pick);
}

export function pickedFields(picker) {
  if (!picker) return [];
  return picker.type === "board" ? [picker.pick] : ["dice", "die"];
}

/** The numbers of the dice that `action` names, or the ids of the spaces. */
export function picksOf(action, picker) {
  if (!picker) return [];
  return picker.type === "board" ? [action[picker.pick] ?? []].flat().map(String) : diceOf(action);
}

export function isWithin({ min, max }, value) {
  return Number.isInteger(value) && min <= value && value <= max;
}

/** Each is `{ action, ranges, label, emphasis, tumbles }`, with its ranges by field. */
export function offersOf({ actions, ranges, controls }) {
  const offers = actions.map((action) => ({ action, ranges: new Map() }));
  for (const { action, field, ...bounds } of ranges) offers[action].ranges.set(field, bounds);
  for (const { action, ...control } of controls) Object.assign(offers[action], control);
  return offers;
}

export function allows({ action, ranges }, wanted) {
  return Object.entries(action).every(([name, value]) =>
    ranges.has(name) ? isWithin(ranges.get(name), wanted[name]) : same(value, wanted[name]),
  );
}

/**
 * The actions that need a control, as no cell or space makes them. One type has one control, or one
 * for each label that the same pick can have. A key counts the labels, so "Bank 50" is the control
 * that was "Bank 20".
 */
export function byControl(offers, display) {
  const pressable = display.flatMap((block) => block.moves ?? rowsOf(block).flat());
  const drawn = pressable.flatMap(({ action }) => action ?? []);
  const rest = offers.filter((offer) => offer.ranges.size || !drawn.some((a) => allows(offer, a)));
  const [controls, labels, picker] = [new Map(), new Map(), pickerOf(display)];
  for (const { action, label = null } of rest) {
    const pick = JSON.stringify([action.type, picksOf(action, picker)]);
    if (!labels.has(pick)) labels.set(pick, new Set());
    const index = [...labels.get(pick).add(label)].indexOf(label);
    const key = index ? `${action.type} ${index}` : action.type;
    if (!controls.has(key)) controls.set(key, []);
    controls.get(key).push(action);
  }
  return controls;
}

/** The arguments that a control lets a player choose. A label speaks for those with no choice. */
export function argumentsOf(actions, { label, ranges }, picker) {
  const taken = ["type", ...pickedFields(picker)];
  const varies = (name) => {
    const byPick = groupBy(actions, (action) => `${picksOf(action, picker)}`).values();
    return [...byPick].some((alike) => distinct(alike.map((action) => action[name])).length > 1);
  };
  return Object.keys(actions[0]).filter(
    (name) => !taken.includes(name) && (!label || ranges.has(name) || varies(name)),
  );
}
