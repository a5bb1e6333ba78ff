// A minimal boardgame.io server with its in-memory store: two players take turns to mark squares.
import { createRequire } from "node:module";

const { Server, Origins } = createRequire(import.meta.url)("boardgame.io/server");

const game = {
  name: "marks",
  setup: () => ({ squares: Array(15).fill(null) }),
  moves: {
    mark({ G, playerID }, square) {
      G.squares[square] = playerID;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ ctx }) => ctx.turn > 150,
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// Its own `run` listens on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);
