// What the page says of an event. Nothing can check a `message`, so only a kit game's are shown.

import { creditsNoWin, listed, sentenceCase } from "../shared/words.js";

/** The two games whose dice this page can read, and so check, in a Game. */
export function isClassic({ kind }) {
  return kind === "three_dice" || kind === "race";
}

export function achievementName({ achievement }) {
  return achievement.split("_").map(sentenceCase).join(" ");
}

function rolled(name, { die, faces, score, by }) {
  if (!faces.length) return `${name} rolled die ${die} a second time.`;
  const verb = by === "timeout" ? "ran out of time, so the server rolled" : "rolled";
  const result = die ? `with die ${die}` : `for a total of ${score}`;
  return `${name} ${verb} ${faces.join(" + ")} ${result}.`;
}

function started({ order, seats }) {
  const first = order?.length > 1 ? `, and ${seats[order[0] - 1].name} rolls first` : "";
  return `The game has started${first}.`;
}

function gameOver(game) {
  const { seats, winner_seats } = game;
  if (seats.length === 1) return `Game over, with a score of ${seats[0].score}.`;
  const winners = listed(winner_seats.map((seat) => seats[seat - 1].name));
  if (!winners || creditsNoWin(game)) return "Game over.";
  return `Game over: ${winners} ${winner_seats.length > 1 ? "win" : "wins"}.`;
}

/** Each takes the name of whom it is about, the event and the Game. */
const SENTENCES = new Map(
  Object.entries({
    created: () => "The game was created.",
    joined: (name) => `${name} joined the game.`,
    left: (name) => `${name} left the game.`,
    declined: (name) => `${name} declined to play.`,
    started: (name, event, game) => started(game),
    rolled,
    stood: (name) => `${name} stands.`,
    resigned: (name, { by }) =>
      by === "timeout" ? `${name} ran out of time and has left the game.` : `${name} resigned.`,
    extra_roll: (name) => `${name} earns an extra roll.`,
    penalty: (name) => `${name} takes a penalty and will miss a turn.`,
    turn_skipped: (name) => `${name} misses this turn.`,
    out: (name) => `${name} is out.`,
    completed: (name, { rank }) => `${name} finished with rank ${rank}.`,
    game_over: (name, event, game) => gameOver(game),
    win_withheld: (name) => `${name} is credited no win.`,
    achievement: (name, event) => `${name} earned the achievement ${achievementName(event)}.`,
    cancelled: () => "The game was cancelled.",
    restored: () => "The site was put back to an earlier time.",
    interrupted: () => "The site was down for a while.",
    voided: () => "This game was voided.",
    chat: (name, { text }) => `${name}: ${text}`,
    chat_removed: () => "A line of chat was removed.",
  }),
);

/** Empty for an event that this page does not know. */
export function sentenceOf(event, game) {
  if (!isClassic(game) && event.type !== "game_over") return event.message;
  const name = event.user_id && !event.move ? event.name : game.seats[event.seat - 1]?.name;
  return SENTENCES.get(event.type)?.(name, event, game) ?? "";
}
