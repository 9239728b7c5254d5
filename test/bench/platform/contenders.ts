import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { Miniflare } from "miniflare";
import WebSocket from "ws";
import { range } from "#shared/engine/list.ts";
import { keyOf } from "#test/fixtures/rehearsal.ts";
import { scratchFolder } from "#test/fixtures/server.ts";
import { tableId } from "../../../worker/ids.ts";

// A contender opens a table of four sockets as `{length, move(), close()}`. A move resolves once all
// four have seen it. Messages are written beforehand and never parsed, to keep this side cheap.

export const SOCKETS = 4;
const UPDATE = '{"type":"update"';

/** Counts arrivals, and resolves the move in flight at the fourth. */
export function tally() {
  let waiting = null;
  let seen = 0;
  return {
    arrive() {
      if (waiting && ++seen === SOCKETS) waiting.resolve();
    },
    fail: (error) => waiting?.reject(error),
    after: (send) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        seen = 0;
        send();
      }),
  };
}

/** `inspect` opens workerd's inspector, which slows it a little. */
export async function startBenchServer({ inspect = false } = {}) {
  const data = scratchFolder();
  const { compatibilityDate } = JSON.parse(readFileSync("dist/worker/deployment.json", "utf8"));
  const miniflare = new Miniflare({
    modules: [
      "test/bench/platform/worker.js",
      "test/fixtures/row-counter.js",
      "test/fixtures/sleepy-table.js",
      "dist/worker/index.js",
    ].map((path) => ({
      type: "ESModule",
      path,
    })),
    compatibilityDate,
    cf: false,
    host: "127.0.0.1",
    port: 0,
    ...(inspect && { inspectorPort: 0 }),
    defaultPersistRoot: data,
    bindings: { RATE_LIMIT: "off" },
    durableObjects: {
      TABLES: { className: "Table", useSQLite: true },
      DESK: { className: "DeskObject", useSQLite: true },
      FLOORS: { className: "Floor", useSQLite: true },
    },
  });
  const { origin } = await miniflare.ready;

  const connect = async (path, hear) => {
    const socket = new WebSocket(origin.replace("http", "ws") + path, { perMessageDeflate: false });
    socket.on("message", hear);
    await once(socket, "open");
    return socket;
  };
  const closer = (sockets) => () =>
    Promise.all(sockets.map((socket) => once(socket, "close", socket.close(1000))));

  async function floor(length) {
    const path = `/floor/${crypto.randomUUID()}`;
    const count = tally();
    const sockets = await Promise.all(range(SOCKETS).map(() => connect(path, count.arrive)));
    const text = JSON.stringify({
      type: "command",
      id: 1,
      command: { type: "move", n: 1, move: { type: "attack", attack: 1 } },
    });
    return { length, move: () => count.after(() => sockets[0].send(text)), close: closer(sockets) };
  }

  /** Seats beyond the rehearsal's are spectators. */
  async function product({ table, seating, moves }) {
    const id = tableId("bench", crypto.randomUUID());
    await (
      await fetch(`${origin}/seeded/${id}`, {
        method: "POST",
        body: JSON.stringify({ ...table, id, touched: Date.now() }),
      })
    ).text();
    const count = tally();
    const hear = (bytes) => {
      const start = bytes.toString("latin1", 0, UPDATE.length);
      if (start === UPDATE) count.arrive();
      else if (/refuse|error/.test(start)) count.fail(new Error(String(bytes)));
    };
    const greet = async (seat) => {
      const socket = await connect(`/api/tables/${id}/ws`, hear);
      await once(
        socket,
        "message",
        socket.send(JSON.stringify({ type: "hello", key: keyOf(seat) })),
      );
      return socket;
    };
    const sockets = await Promise.all(range(SOCKETS).map(greet));
    const texts = [...seating, ...moves].map(({ seat, command }) => [
      sockets[seat],
      JSON.stringify({ type: "command", id: 1, command }),
    ]);
    let next = 0;
    const move = () => count.after(() => texts[next][0].send(texts[next++][1]));
    for (const _ of seating) await move();
    return { id, length: moves.length, move, close: closer(sockets) };
  }

  async function playInside(route, { table, ...plan }) {
    const id = tableId("bench", crypto.randomUUID());
    const body = JSON.stringify({ ...plan, table: { ...table, id, touched: Date.now() } });
    return (await fetch(`${origin}/${route}/${id}`, { method: "POST", body })).json();
  }

  return {
    origin,
    inspector: () => miniflare.getInspectorURL(),
    floor,
    paced: (plan) => playInside("paced", plan),
    sleepy: (plan) => playInside("sleepy", plan),
    product,
    /** The resident memory of this process's workerd, in KiB. */
    memory() {
      const rows = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" })
        .trim()
        .split("\n");
      const own = rows
        .map((row) => row.trim().split(/\s+/))
        .filter(([parent, , name]) => Number(parent) === process.pid && name.endsWith("workerd"));
      return own.reduce((total, [, rss]) => total + Number(rss), 0);
    },
    async stop() {
      await miniflare.dispose();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
