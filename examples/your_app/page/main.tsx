import { StrictMode, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { listGames, Table } from "./Games";

type Games = Awaited<ReturnType<typeof listGames>>;

async function ask<Reply>(method: string, path: string): Promise<Reply> {
  const reply = await fetch(path, { method });
  if (!reply.ok) throw new Error(`The app answered ${reply.status}.`);
  return reply.json();
}

function Points({ user }: { user: string }) {
  const [points, setPoints] = useState<number | null>(null);
  useEffect(() => {
    const load = () => ask<number>("GET", `/points?user=${user}`).then(setPoints, () => {});
    load();
    const timer = setInterval(load, 2000);
    return () => clearInterval(timer);
  }, [user]);
  return <strong id="points">{points ?? "…"} points</strong>;
}

function App() {
  const [user, setUser] = useState(new URLSearchParams(location.search).get("user") ?? "ann");
  const [games, setGames] = useState<Games>([]);
  const [kind, setKind] = useState("race");
  const [notice, setNotice] = useState("");
  const report = (error: Error) => setNotice(error.message);
  useEffect(() => void listGames().then(setGames, report), []);

  function startMatch() {
    setNotice("");
    ask("POST", `/matches?user=${user}&kind=${kind}`).catch(report);
  }

  return (
    <>
      <header>
        <h1>Plum Club</h1>
        <select aria-label="User" value={user} onChange={(event) => setUser(event.target.value)}>
          <option value="ann">Ann</option>
          <option value="bob">Bob</option>
        </select>
        <Points key={user} user={user} />
      </header>
      <nav aria-label="Games">
        {games.map((game) => (
          <button
            key={game.kind}
            aria-pressed={game.kind === kind}
            onClick={() => setKind(game.kind)}
          >
            {game.name}
          </button>
        ))}
        {games.some((game) => game.kind === kind && game.player_counts.includes(2)) && (
          <button className="match" onClick={startMatch}>
            Play {user === "ann" ? "Bob" : "Ann"} for 10 points
          </button>
        )}
      </nav>
      <p role="alert">{notice}</p>
      <Table user={user} kind={kind} />
    </>
  );
}

createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
