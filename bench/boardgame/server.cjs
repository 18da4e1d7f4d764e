// boardgame.io with a small dice race, kept in memory. Usage: server.cjs --port PORT
const { Server } = require("boardgame.io/server");

const race = {
  name: "race",
  disableUndo: true,
  setup: (_, { target }) => ({ target, scores: [0, 0] }),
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
  endIf: ({ G }) => G.scores.some((score) => score >= G.target),
};

const server = Server({ games: [race], origins: [] });
// It takes only a port, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv.at(-1)));
