// An action in words that follow "to": "hold", "keep two 3s, and roll the rest".

import { lookOf } from "../shared/dice.js";
import { groupBy } from "../shared/groups.js";
import { details, pickWords, spaceNames } from "./kit/button-words.js";
import {
  allows,
  argumentsOf,
  byControl,
  offersOf,
  pickerOf,
  picksOf,
  rowsOf,
  same,
} from "./kit/offers.js";

const list = new Intl.ListFormat("en-GB");

const NUMBERS = ["two", "three", "four", "five", "six"];

/** "three 1s and the 4" is easier to take in than "1, 1, 1 and 4". */
function facesInWords(names) {
  const groups = [...groupBy(names.toSorted(), (name) => name)];
  const group = ([name, { length }]) =>
    length > 1 ? `${NUMBERS[length - 2] ?? length} ${name}s` : `the ${name}`;
  return list.format(groups.length < names.length ? groups.map(group) : names.toSorted());
}

function withDice(verb, named, picker) {
  const numbers = picker.faces.map((_, index) => index + 1);
  const faces = (dice) => facesInWords(dice.map((die) => lookOf(picker, die - 1).name));
  const others = numbers.filter((die) => !named.includes(die));
  if (!others.length) return `${verb} all the dice`;
  if (!picker.keep) return `${verb} ${faces(named)}`;
  return `keep ${faces(others)}, and ${verb} the ${named.length > 1 ? "rest" : "other die"}`;
}

/** For an action that a cell or a board makes, where to press. */
function whereToPress(verb, action, display) {
  const row = display.flatMap(rowsOf).find((cells) => cells.some((c) => same(c.action, action)));
  if (row) {
    const { text } = row.find((cell) => same(cell.action, action));
    if (row[0].action || !text) return `${verb} ${text}`.trim();
    return `${verb} ${`${text}`.replace(/^\+/, "")} in ${row[0].text}`;
  }
  for (const board of display.filter(({ moves }) => moves)) {
    const press = board.moves.find((each) => same(each.action, action));
    const [first, second] = spaceNames(board, press?.spaces ?? []);
    if (first) return second ? `${verb} from ${first} to ${second}` : `${verb} at ${first}`;
  }
  return null;
}

/** `game` is the one in which the action could be made. */
export function moveInWords(action, game) {
  const { display = [], ranges = [], controls = [], actions } = game;
  const [offers, picker] = [offersOf({ actions, ranges, controls }), pickerOf(display)];
  const offer = offers.find((each) => allows(each, action)) ?? { action, ranges: new Map() };
  const control = [...byControl(offers, display).values()].find((all) =>
    all.includes(offer.action),
  );
  const names = argumentsOf(control ?? [action], offer, picker);
  if (offer.label) return `press “${offer.label}${details(action, null, names).join("")}”`;
  const [verb, picks] = [action.type.replaceAll("_", " "), picksOf(action, picker)];
  const place = !control && whereToPress(verb, action, display);
  if (place) return place;
  if (picks.length && picker.faces)
    return [withDice(verb, picks, picker), details(action, null, names).join("")]
      .filter(Boolean)
      .join(",");
  return verb + details(action, picks.length && pickWords(action, picker), names).join("");
}
