// The loops of load.py and online.py, in boardgame.io's protocol.
// Usage: load.cjs URL moves|socket CLIENTS SECONDS. It prints a line when ready, and starts on input.
const { once } = require("node:events");
const { io } = require("socket.io-client");

const [url, workload, clients, seconds] = process.argv.slice(2);
const PATIENCE_MS = 30000;
const sample = { latencies: [], errors: 0, games: 0 };

async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/race/${path}`, options)).json();
}

function next(socket, event) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error(`no ${event} came`));
    socket.once(event, (_, message) => {
      clearTimeout(timer);
      resolve(message);
    });
  });
}

const connect = () => io(`${url}/race`, { transports: ["websocket"], forceNew: true });

/** A match, on a socket for each of its first seats. */
async function sitDown(target, sockets) {
  const { matchID } = await post("create", { numPlayers: 2, setupData: { target } });
  const credentials = [];
  for (const playerID of ["0", "1"]) {
    const seat = await post(`${matchID}/join`, { playerID, playerName: playerID });
    credentials.push(seat.playerCredentials);
  }
  sockets.forEach((socket, seat) => socket.emit("sync", matchID, `${seat}`, credentials[seat], 2));
  const [{ state }] = await Promise.all(sockets.map((socket) => next(socket, "sync")));
  return { matchID, credentials, sockets, state };
}

async function play({ matchID, credentials, sockets, state }, deadline) {
  while (!state.ctx.gameover && performance.now() < deadline) {
    const playerID = state.ctx.currentPlayer;
    const payload = { type: "roll", args: [], playerID, credentials: credentials[playerID] };
    const mover = sockets[playerID] ?? sockets[0];
    const sent = performance.now();
    mover.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
    [state] = await Promise.all(sockets.map((socket) => next(socket, "update")));
    sample.latencies.push((performance.now() - sent) / 1000);
  }
}

async function raceAfterRace(deadline) {
  const sockets = [connect(), connect()];
  do {
    await play(await sitDown(50, sockets), Infinity);
    sample.games += 1;
  } while (performance.now() < deadline);
}

async function main() {
  const loops = [];
  if (workload === "socket") loops.push(...Array(clients / 2).fill(raceAfterRace));
  while (workload === "moves" && loops.length < Number(clients)) {
    const match = await sitDown(10000, [connect()]);
    loops.push((deadline) => play(match, deadline));
  }
  console.log("ready");
  await once(process.stdin, "data");
  const started = performance.now();
  const outcomes = await Promise.allSettled(loops.map((loop) => loop(started + seconds * 1000)));
  sample.errors = outcomes.filter(({ status }) => status === "rejected").length;
  sample.seconds = (performance.now() - started) / 1000;
  // Sockets to a server that has died would keep this process alive.
  process.stdout.write(JSON.stringify(sample), () => process.exit());
}

main();
