// An action in words that follow "to": "hold", "keep two 3s, and roll the rest".

import { lookOf } from "../shared/dice.js";
import { groupBy } from "../shared/groups.js";
import { inWords } from "./kit/argument-choice.js";
import { diceOf } from "./kit/draft-move.js";
import { allows, offersOf, rowsOf, same } from "./kit/offers.js";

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

/** `game` is the one in which the action could be made. */
export function moveInWords(action, game) {
  const { type, ...given } = action;
  const { display = [], ranges = [], controls = [], actions } = game;
  const offer = offersOf({ actions, ranges, controls }).find((each) => allows(each, action));
  if (offer?.label && !offer.ranges.size) return `press “${offer.label}”`;
  const verb = type.replaceAll("_", " ");
  const row = display.flatMap(rowsOf).find((cells) => cells.some((c) => same(c.action, action)));
  if (row && !row[0].action) {
    const { text } = row.find((cell) => same(cell.action, action));
    return `${verb} ${`${text}`.replace(/^\+/, "")} in ${row[0].text}`;
  }
  const [picker, named] = [display.find(({ pick }) => pick), diceOf(action)];
  const picked = picker && named.length > 0;
  const details = Object.entries(given)
    .filter(([name]) => !(picked && ["die", "dice"].includes(name)))
    .map(([name, value]) => `${name.replaceAll("_", " ")} ${inWords(value)}`);
  const words = picked ? withDice(verb, named, picker) : verb;
  if (details.length < 2) return [words, ...details].join(" ");
  return `${words} (${details.join(", ")})`;
}
