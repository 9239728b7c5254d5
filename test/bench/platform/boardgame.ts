import { createRequire } from "node:module";
import { join } from "node:path";
import { range } from "#shared/engine/list.ts";
import { SOCKETS, tally } from "./contenders.ts";
import { startPeer } from "./peer.ts";

const SERVER = `
const { Server, Origins } = require("boardgame.io/server");
const game = {
  name: "trivial",
  deltaState: true,
  setup: () => ({ count: 0, cards: Array.from({ length: 125 }, (_, id) => ({ id, name: "card " + id, damage: 0 })) }),
  moves: { bump: ({ G }) => { G.count++; } },
};
Server({ games: [game], origins: [Origins.LOCALHOST] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => process.send(appServer.address().port));
`;

/** boardgame.io in memory, with a trivial game of 5 KB. */
export async function startBoardgame() {
  const { folder, port, stop } = await startPeer("0.50.2", ["boardgame.io@0.50.2"], SERVER);
  const { io } = createRequire(join(folder, "package.json"))("socket.io-client");

  async function open(length) {
    const match = crypto.randomUUID();
    const count = tally();
    const sockets = [];
    for (const seat of range(SOCKETS)) {
      const socket = io(`http://127.0.0.1:${port}/trivial`, {
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
      });
      socket.on("patch", count.arrive);
      socket.emit("sync", match, String(seat), undefined, SOCKETS);
      await new Promise((resolve) => socket.once("sync", resolve));
      sockets.push(socket);
    }
    const action = { type: "MAKE_MOVE", payload: { type: "bump", args: [], playerID: "0" } };
    let state = 0;
    const move = () => count.after(() => sockets[0].emit("update", action, state++, match, "0"));
    return { length, move, close: () => sockets.map((socket) => socket.close()) };
  }
  return { open, stop };
}
