// The same closed loop as load.py, in boardgame.io's protocol. Usage: load.cjs URL CLIENTS SECONDS
const { once } = require("node:events");
const { io } = require("socket.io-client");

const [url, clients, seconds] = process.argv.slice(2);
const PATIENCE_MS = 10000;
const sample = { latencies: [], errors: 0 };

async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/race/${path}`, options)).json();
}

async function sitDown() {
  const { matchID } = await post("create", { numPlayers: 2 });
  const credentials = [];
  for (const playerID of ["0", "1"]) {
    const seat = await post(`${matchID}/join`, { playerID, playerName: playerID });
    credentials.push(seat.playerCredentials);
  }
  const socket = io(`${url}/race`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, "0", credentials[0], 2);
  const [, { state }] = await once(socket, "sync");
  return { matchID, credentials, socket, state };
}

async function play({ matchID, credentials, socket, state }, deadline) {
  while (performance.now() < deadline) {
    const playerID = state.ctx.currentPlayer;
    const payload = { type: "roll", args: [], playerID, credentials: credentials[playerID] };
    const sent = performance.now();
    socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
    state = await new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      socket.once("update", (_, next) => {
        clearTimeout(timer);
        resolve(next);
      });
    });
    if (!state) {
      sample.errors += 1;
      break;
    }
    sample.latencies.push((performance.now() - sent) / 1000);
  }
  socket.close();
}

async function main() {
  const players = [];
  while (players.length < Number(clients)) players.push(await sitDown());
  const started = performance.now();
  await Promise.all(players.map((player) => play(player, started + seconds * 1000)));
  console.log(JSON.stringify({ ...sample, seconds: (performance.now() - started) / 1000 }));
}

main();
