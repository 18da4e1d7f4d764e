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
 * for each of its labels. A key counts the labels, so "Bank 50" is the control that was "Bank 20".
 */
export function byControl(offers, display) {
  const pressable = display.flatMap((block) => block.moves ?? rowsOf(block).flat());
  const drawn = pressable.flatMap(({ action }) => action ?? []);
  const rest = offers.filter((offer) => offer.ranges.size || !drawn.some((a) => allows(offer, a)));
  const controls = new Map();
  for (const [type, ofType] of groupBy(rest, ({ action }) => action.type)) {
    const groups = [...groupBy(ofType, ({ label }) => label ?? null).values()];
    for (const [index, group] of groups.entries()) {
      controls.set(
        index ? `${type} ${index}` : type,
        group.map(({ action }) => action),
      );
    }
  }
  return controls;
}
