// boardgame.io with the rules of Dicehall's race for two, so that their games are equally long.
// Usage: server.cjs --port PORT. It keeps its games in memory, or in PostgreSQL at DATABASE_URL.
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const newSeat = () => ({ score: 0, ones: 0, skips: false });

function roll({ G, ctx, random, events }) {
  const [own, other] = [Number(ctx.currentPlayer), 1 - ctx.currentPlayer];
  const [seat, rival, face] = [G.seats[own], G.seats[other], random.D6()];
  seat.score += face;
  seat.ones = face === 1 ? seat.ones + 1 : 0;
  if (seat.ones === 2) Object.assign(seat, { ones: 0, skips: true });
  const finished = seat.score >= G.target;
  if (face === 6 && !finished) return;
  const staysOn = !finished && (rival.skips || rival.score >= G.target);
  rival.skips = false;
  events.endTurn({ next: `${staysOn ? own : other}` });
}

const race = {
  name: "race",
  disableUndo: true,
  setup: (_, { target }) => ({ target, seats: [newSeat(), newSeat()] }),
  moves: { roll: { client: false, move: roll } },
  endIf: ({ G }) => G.seats.every(({ score }) => score >= G.target),
};

const url = process.env.DATABASE_URL;
const db = url ? new PostgresStore(url, { logging: false }) : undefined;
const server = Server({ games: [race], origins: [], db });
// It takes only a port, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv.at(-1)));
