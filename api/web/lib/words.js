// Numbers and names as people read them.

const KINDS = { three_dice: "Three dice", race: "Race" };
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export function sentenceCase(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function kindName(kind) {
  return KINDS[kind] ?? sentenceCase(kind);
}

export function gameTitle(game) {
  return game.kind === "race" ? `Race to ${game.rules.target}` : kindName(game.kind);
}

export function ordinal(number) {
  return number + SUFFIXES[ordinals.select(number)];
}

export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function fraction(text) {
  const [top, bottom = 1] = text.split("/");
  return top / bottom;
}

export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  return `${(share * 100).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
}

export function shortDate(time) {
  return new Date(time).toLocaleDateString(undefined, { month: "short", day: "numeric" });
}

export function duration(seconds) {
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
