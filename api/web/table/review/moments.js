// The moves that decided a game for one seat. Each is a link to its place in the replay.

import { diceRow, dieWith, lookOf } from "../../shared/dice.js";
import { h } from "../../shared/dom.js";
import { count } from "../../shared/words.js";
import { moveInWords } from "../move-words.js";
import { sentenceOf } from "../sentences.js";
import { mistakesOf, swingsOf } from "./luck.js";
import { measureOf, personAt } from "./words.js";

export const MOST_SHOWN = 3;

export function moveSentences(replay, move) {
  return replay
    .eventsOf(move)
    .map((event) => sentenceOf(event, replay.final))
    .join(" ");
}

/** `before` is the Game in which the mistake was made. */
export function mistakeInWords(replay, { move, seat, action, best }, before) {
  const late = replay.eventsOf(move).some(({ by }) => by === "timeout");
  const chooser = late ? "Time ran out, and the server" : personAt(replay, seat).Name;
  const better = action.type === "resign" ? "play on" : moveInWords(best, before);
  return [
    `${chooser} chose to ${moveInWords(action, before)}. `,
    h("strong", `It was better to ${better}.`),
  ];
}

/** What the player had to go on: the dice to choose from, the main lines, and a contest's scores. */
function situation(replay, game, { chance }) {
  const { display = [], seats, dice, rules } = game;
  const site = replay.viewer.hall.url;
  const picker = display.find(({ pick }) => pick === true);
  const faces = picker?.faces.map((_, index) => dieWith(lookOf(picker, index), { site }));
  const names = picker?.faces.map((_, index) => lookOf(picker, index).name) ?? dice;
  const lines = display.filter(({ type, strong }) => type === "text" && strong);
  const scores = seats.map(({ seat, score }) => `${personAt(replay, seat).Name} ${score}`);
  const words = [picker?.label, ...lines.map(({ text }) => text), chance && scores.join(", ")];
  const label = `Dice: ${names?.map((name) => name ?? "not rolled").join(", ")}`;
  return h(
    "span.situation",
    names &&
      h(
        "span",
        { role: "img", "aria-label": label },
        faces ? h("span.dice-row", faces) : diceRow(dice, { sides: rules.sides }),
      ),
    h("small", words.filter(Boolean).join(" · ")),
  );
}

function moment(link, title, change, measure, ...body) {
  const figure = h("b", { "data-sign": Math.sign(change) }, measure.change(change));
  return h("li", h("a", link, h("span.row.spread", h("small", title), figure), body));
}

/** `linkTo(move)` gives the attributes of a link to the position after that move. */
export async function mistakesCard(replay, linkTo) {
  const { review, final, seat } = replay;
  const [all, measure] = [mistakesOf(review, seat), measureOf(review)];
  if (final.kind === "race" && !all.length) return null;
  const items = [];
  for (const made of all.slice(0, MOST_SHOWN)) {
    const before = await replay.gameAt(made.move - 1);
    const body = [
      situation(replay, before, measure),
      h("span", mistakeInWords(replay, made, before)),
    ];
    const title = before.move ? `After move ${before.move}` : "At the start";
    items.push(moment(linkTo(before.move), title, -made.lost, measure, body));
  }
  const rest = all.slice(MOST_SHOWN);
  const restLost = rest.reduce((total, { lost }) => total + lost, 0);
  return h(
    "section.card.stack.tight",
    h("h2", "The costliest moves"),
    items.length ? h("ol.moments", items) : h("p", "None: every move was as good as it could be."),
    rest.length > 0 &&
      h("small", `And ${count(rest.length, "smaller slip")}: ${measure.change(-restLost)} in all.`),
  );
}

export function swingsCard(replay, linkTo) {
  const { review, seat } = replay;
  const [measure, { whose }] = [measureOf(review), personAt(replay, seat)];
  function item({ made, dice }) {
    const { move, values } = made;
    const title = `Move ${move} · ${personAt(replay, made.seat).whose} roll`;
    const [from, to] = [values[seat - 1] - dice, values[seat - 1]].map(measure.plain);
    const [luck, went] = dice > 0 ? ["Good", "rose"] : ["Bad", "fell"];
    const effect = `${luck} luck: ${whose} ${measure.name} ${went} from ${from} to ${to}.`;
    const words = h("span", moveSentences(replay, move), " ", h("strong", effect));
    const shown = measure.round(values[seat - 1]) - measure.round(values[seat - 1] - dice);
    return moment(linkTo(move), title, shown || dice, measure, words);
  }
  const items = swingsOf(review, seat).slice(0, MOST_SHOWN).map(item);
  return (
    items.length > 0 &&
    h("section.card.stack.tight", h("h2", "The rolls that mattered most"), h("ol.moments", items))
  );
}
