// Numbers and names as people read them.

const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export function sentenceCase(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function ordinal(number) {
  return number + SUFFIXES[ordinals.select(number)];
}

export function signed(number) {
  return `${number < 0 ? "−" : "+"}${Math.abs(number)}`;
}

/** In a team, the win may be withheld from some and not from others. */
export function creditsNoWin({ win_withheld, winner_seats, seats }) {
  const abandoned = seats.some(({ unrated_reason }) => unrated_reason === "abandoned");
  return abandoned || (win_withheld && winner_seats.length === 1);
}

/** No account can take this name. */
export function isDeleted({ name }) {
  return name === "Deleted player";
}

export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** Names, each isolated so that one in a right-to-left script cannot reorder the others. */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names.map((name) => `\u2068${name}\u2069`));
}

export function fraction(text) {
  const [top, bottom = 1] = `${text}`.split("/");
  return top / bottom;
}

export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  // Sums of chances that make a certainty can fall short of 1 by a rounding error.
  const certain = share === 0 || share > 1 - 1e-9;
  if (!certain && share > 0.999) return ">99.9%";
  return `${(share * 100).toFixed(!certain && (share < 0.1 || share > 0.99) ? 1 : 0)}%`;
}

export function shortDate(time) {
  return new Date(time).toLocaleDateString(undefined, { month: "short", day: "numeric" });
}

export function dateAndTime(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function duration(seconds) {
  if (seconds < 120) return `${seconds}\u00a0s`;
  return seconds < 7200
    ? `${Math.round(seconds / 60)}\u00a0min`
    : `${Math.round(seconds / 3600)}\u00a0h`;
}
