// boardgame.io with a small dice race. Usage: server.cjs memory|file --port PORT
const { Server, FlatFile } = require("boardgame.io/server");
const storage = require("node-persist");

const race = {
  name: "race",
  disableUndo: true,
  setup: () => ({ scores: [0, 0] }),
  moves: {
    roll: {
      client: false,
      move: ({ G, ctx, random, events }) => {
        const face = random.D6();
        G.scores[ctx.currentPlayer] += face;
        if (face !== 6) events.endTurn();
      },
    },
  },
  endIf: ({ G }) => G.scores.some((score) => score >= 10000),
};

// FlatFile cannot pass this option on, and with the queue each write would wait up to a second.
const init = storage.init;
storage.init = (options) => init({ ...options, writeQueue: false });

const db = process.argv[2] === "file" ? new FlatFile({ dir: "matches" }) : undefined;
const server = Server({ games: [race], origins: [], db });
// It takes only a port, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv.at(-1)));
