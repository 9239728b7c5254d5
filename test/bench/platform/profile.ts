import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { sum } from "#shared/engine/list.ts";
import { startBenchServer } from "./contenders.ts";
import { round } from "./figures.ts";
import { GAMES } from "./games.ts";
import { closeAll, fallAsleep, midGame, openMany, rehearsals, timeMoves } from "./tables.ts";

const MOVES = 24;
const SHOWN = 25;

async function inspect(server) {
  const { port } = await server.inspector();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/core:user:`);
  await once(socket, "open");
  let asked = 0;
  const ask = (method, params) =>
    new Promise((resolve, reject) => {
      const id = ++asked;
      socket.on("message", (text) => {
        const answer = JSON.parse(text);
        if (answer.id === id) answer.error ? reject(answer.error) : resolve(answer.result);
      });
      socket.send(JSON.stringify({ id, method, params }));
    });
  await ask("Profiler.enable");
  await ask("Profiler.setSamplingInterval", { interval: 100 });
  return { ask, close: () => socket.terminate() };
}

/** Each function's share of the samples that fell in our code, with and without what it calls. */
function shares({ nodes, samples }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  for (const node of nodes) for (const id of node.children ?? []) byId.get(id).parent = node;
  const counts = new Map();
  for (const id of samples) {
    const names = [];
    for (let node = byId.get(id); node.parent; node = node.parent) {
      names.push(node.callFrame.functionName || `line ${node.callFrame.lineNumber + 1}`);
    }
    if (["(program)", "(idle)"].includes(names[0])) continue;
    for (const name of new Set(names)) {
      const { self, total } = counts.get(name) ?? { self: 0, total: 0 };
      counts.set(name, { self: self + (name === names[0] ? 1 : 0), total: total + 1 });
    }
  }
  const all = sum([...counts.values()].map(({ self }) => self));
  return [...counts]
    .sort(([, a], [, b]) => b.self - a.self)
    .slice(0, SHOWN)
    .map(([name, { self, total }]) => ({
      name,
      "% itself": round((100 * self) / all, 1),
      "% in all": round((100 * total) / all, 1),
    }));
}

/** Profiles moves inside workerd, awake and waking. Chrome's DevTools open the files that it leaves. */
export async function profile() {
  const server = await startBenchServer({ inspect: true });
  const { ask, close } = await inspect(server);
  const games = [...GAMES.values()].flatMap((game) => rehearsals(game, MOVES));
  const record = async (name, act) => {
    await ask("Profiler.start");
    await act();
    const { profile } = await ask("Profiler.stop");
    const file = join(tmpdir(), `tablee-${name}.cpuprofile`);
    writeFileSync(file, JSON.stringify(profile));
    console.log(file);
    return shares(profile).map((row) => ({ ...row, name: `${name}: ${row.name}` }));
  };
  const open = (index) => server.product(games[(index * 3) % games.length]);

  const sleepers = await openMany(200, (index) => midGame(open(index), index, MOVES - 1));
  const busy = await openMany(200, open);
  const awake = await record("awake", () => Promise.all(busy.map((table) => timeMoves(table))));
  await fallAsleep();
  const waking = await record("waking", async () => {
    for (const table of sleepers) await table.move();
  });
  await closeAll([...sleepers, ...busy]);
  close();
  await server.stop();
  return [...awake, ...waking];
}
