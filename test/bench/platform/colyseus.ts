import { once } from "node:events";
import WebSocket from "ws";
import { range } from "#shared/engine/list.ts";
import { SOCKETS, tally } from "./contenders.ts";
import { startPeer } from "./peer.ts";

const PACKAGES = [
  "@colyseus/core@0.16.26",
  "@colyseus/ws-transport@0.16.5",
  "@colyseus/schema@3.0.76",
];

// A card is 40 bytes as JSON, as in boardgame.io's game. No timer sends patches: each move does.
const SERVER = `
const { Room, Server } = require("@colyseus/core");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const { schema } = require("@colyseus/schema");
const Card = schema({ id: "number", name: "string", damage: "number" });
const State = schema({ count: "number", cards: [Card] });
class Trivial extends Room {
  onCreate() {
    this.patchRate = null;
    this.state = new State();
    this.state.count = 0;
    for (let id = 0; id < 125; id++) {
      this.state.cards.push(Object.assign(new Card(), { id, name: "card " + id, damage: 0 }));
    }
    this.onMessage("bump", () => {
      this.state.count++;
      this.broadcastPatch();
    });
  }
}
const server = require("node:http").createServer();
const colyseus = new Server({ transport: new WebSocketTransport({ server }), greet: false, gracefullyShutdown: false });
colyseus.define("trivial", Trivial);
colyseus.listen(0, "127.0.0.1").then(() => process.send(server.address().port));
`;

/** The first byte of each of Colyseus's messages. */
const [JOIN, DATA, STATE, PATCH] = [10, 13, 14, 15];
/** Its type follows as a MessagePack string. */
const BUMP = Buffer.from([DATA, 0xa4, ...Buffer.from("bump")]);

/** Colyseus, with a schema state of 5 KB. It stores nothing and runs no rules. */
export async function startColyseus() {
  const { port, stop } = await startPeer("colyseus-0.16.26", PACKAGES, SERVER);

  async function reserve(path) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
    const seat = await (await fetch(`http://127.0.0.1:${port}/matchmake/${path}`, request)).json();
    if (seat.error) throw new Error(seat.error);
    return seat;
  }

  async function join({ room, sessionId }, count) {
    const url = `ws://127.0.0.1:${port}/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    const socket = new WebSocket(url, { perMessageDeflate: false });
    socket.on("message", ([code]) => {
      if (code === PATCH) count.arrive();
      else if (code === JOIN) socket.send(Buffer.from([JOIN]));
      else if (code === STATE) socket.emit("joined");
    });
    await once(socket, "joined");
    return socket;
  }

  async function open(length) {
    const count = tally();
    const first = await reserve("create/trivial");
    const sockets = [await join(first, count)];
    for (const _ of range(SOCKETS - 1)) {
      sockets.push(await join(await reserve(`joinById/${first.room.roomId}`), count));
    }
    const move = () => count.after(() => sockets[0].send(BUMP));
    // The first patch also carries the making of the state.
    await move();
    const close = () => Promise.all(sockets.map((socket) => once(socket, "close", socket.close())));
    return { length, move, close };
  }
  return { open, stop };
}
