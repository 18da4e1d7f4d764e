import { Dicehall, type Game, type GameEvent } from "dicehall-client";

const APP_URL = import.meta.env.VITE_APP_URL ?? "http://127.0.0.1:8001";
const HALL_URL = import.meta.env.VITE_HALL_URL ?? "http://127.0.0.1:8000";
const user = new URLSearchParams(location.search).get("user") ?? "ann";

const element = (id: string) => document.getElementById(id)!;
const start = element("start") as HTMLButtonElement;
const roll = element("roll") as HTMLButtonElement;
const say = (text: unknown) => (element("notice").textContent = `${text}`);

async function askApp<T>(method: string, path: string): Promise<T> {
  const reply = await fetch(APP_URL + path, { method, headers: { "X-User": user } });
  if (!reply.ok) throw new Error(`The app answered ${reply.status}.`);
  return reply.json();
}

const hall = new Dicehall(HALL_URL, {
  getToken: () => askApp<string>("POST", "/dice-token"),
  onTrouble: (troubled) => say(troubled ? "Reconnecting…" : ""),
});

async function play() {
  const onReady = (games: Game[]) => (start.disabled = games.length > 0);
  for await (const { game, events, games } of hall.updates({ onReady })) {
    onReady(games);
    show(game, events);
    roll.disabled = !hall.isMyTurn(game);
    roll.onclick = () => {
      roll.disabled = true;
      hall.move(game, { type: "turn" }).catch(say);
    };
  }
}

function show(game: Game, events: GameEvent[]) {
  if (game.kind !== "race") return;
  const scores = game.seats.map(({ name, score }) => `${name} ${score}`).join(", ");
  element("scores").textContent = `Race to ${game.rules.target}: ${scores} (${game.status})`;
  for (const event of events) {
    const line = document.createElement("li");
    const die = event.type === "rolled" ? "⚀⚁⚂⚃⚄⚅"[event.faces[0] - 1] : "";
    line.textContent = `${die} ${event.message}`;
    element("log").prepend(line);
  }
}

async function showPoints() {
  const points = await askApp<number>("GET", "/points").catch(() => "?");
  element("points").textContent = `${user} has ${points} points`;
  setTimeout(showPoints, 1000);
}

start.onclick = () => {
  start.disabled = true;
  askApp("POST", "/races").catch((error) => {
    start.disabled = false;
    say(error);
  });
};
showPoints();
play().catch(say);
