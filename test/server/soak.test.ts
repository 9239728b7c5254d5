import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { RemoteConnection, RoomConnection } from "#client/net/remote.ts";
import { seeded } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { verify } from "#shared/table/verify.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { startProxy } from "#test/fixtures/proxy.ts";
import { scratch, serve } from "./kit.ts";

const KILLS = process.env.npm_lifecycle_event === "soak" ? 50 : 3;
/** It fixes the choice of faults and of moves. The server's dice and the timing differ each run. */
const SEED = process.env.SOAK_SEED ?? "0";

/** One tab: it plays whenever its seat may, sends some moves twice, and notes what was acknowledged. */
function openTab(origin, game, table, seat, acknowledged) {
  const chance = seeded(`${SEED} ${game.id} ${seat} ${table.tabs.length}`);
  const connection = new RemoteConnection({
    origin,
    table: table.id,
    key: table.keys[seat],
    WebSocket,
  });
  const tab = { connection, seat, snapshot: null, unexpected: [] };
  let tried = -1;
  const look = (snapshot) => {
    if (tab.snapshot && snapshot.seq < tab.snapshot.seq)
      tab.unexpected.push("The table went back in time");
    tab.snapshot = snapshot;
    const { n } = snapshot.seats[seat];
    if (!snapshot.actors.includes(seat) || n === tried) return;
    tried = n;
    const command = { type: "move", n, move: game.bot(snapshot.view, "normal", chance) };
    for (let copies = chance.below(5) === 0 ? 2 : 1; copies > 0; copies--) {
      connection.send(command).then(({ seq, error }) => {
        if (!error) acknowledged.push({ seat, seq, ...command });
        else if (!["stale", "wrong_status"].includes(error.code) && !tab.closed)
          tab.unexpected.push(error);
      });
    }
  };
  connection.open({ snapshot: look, update: look });
  table.tabs.push(tab);
}

/** A room of two, whose host starts a game whenever it has none, and sends each such command twice. */
async function openRoom(caller, origin, games) {
  const room = await caller.room(["Zoé", "Max"]);
  const evening = { tabs: [], played: [], open: true };
  const all = [...GAMES.values()];
  for (const key of room.keys) {
    const tab = { key, connection: new RoomConnection({ origin, room: room.id, key, WebSocket }) };
    let asked = -1;
    const look = (snapshot) => {
      tab.snapshot = snapshot;
      const { tables, results, host } = snapshot.inside;
      if (snapshot.you !== host) return;
      for (const { id, game, seats } of tables.filter(({ id }) => !evening.played.includes(id))) {
        const table = Object.assign(
          caller.known(
            id,
            seats.map(({ member }) => room.keys[member]),
          ),
          { tabs: [] },
        );
        const played = { game: GAMES.get(game), table, acknowledged: [] };
        for (const seat of [0, 1]) openTab(origin, played.game, table, seat, played.acknowledged);
        evening.played.push(id);
        games.push(played);
      }
      if (!evening.open || tables.length > 0 || asked === results.length) return;
      asked = results.length;
      const command = {
        type: "play",
        game: all[asked % all.length].id,
        players: [0, 1],
        nonce: `game ${asked}`,
      };
      evening.asked = Promise.all([tab.connection.send(command), tab.connection.send(command)]);
    };
    tab.connection.open({ snapshot: look, update: look });
    evening.tabs.push(tab);
  }
  evening.check = async () => {
    const seen = async ({ key }) => room.see(key);
    const results = async () =>
      (await seen(evening.tabs[0])).inside.results.map(({ table }) => table);
    await expect
      .poll(results, { timeout: 120_000, message: "A result is lost or doubled" })
      .toEqual(evening.played);
    for (const tab of evening.tabs) {
      await expect.poll(() => tab.snapshot, { timeout: 120_000 }).toEqual(await seen(tab));
      tab.connection.close();
    }
  };
  await expect.poll(() => evening.played.length).toBeGreaterThan(0);
  return evening;
}

async function check(game, table, acknowledged) {
  const { body: record } = await table.record();
  expect(verify(game, record)).toEqual({ result: "verified" });
  const { seq } = await table.see();
  const firstSeq = seq - record.moves.length + 1;
  const decisions = new Map();
  for (const { seat, n, seq, move } of acknowledged) {
    expect(record.moves[seq - firstSeq], "An acknowledged move is lost").toMatchObject({
      seat,
      by: "human",
      move: { type: move.type },
    });
    expect(decisions.get(`${seat} ${n}`) ?? seq, "One decision is made twice").toBe(seq);
    decisions.set(`${seat} ${n}`, seq);
  }
  for (const [seat, { n }] of (await table.see()).seats.entries()) {
    expect(
      record.moves.filter((move) => move.seat === seat).length,
      "A move is played twice",
    ).toBeLessThanOrEqual(n);
  }
  for (const tab of table.tabs) {
    await expect.poll(() => tab.snapshot?.seq, { timeout: 120_000 }).toBe(seq);
    expect(tab.snapshot).toEqual(await table.see(table.keys[tab.seat]));
    expect(tab.unexpected).toEqual([]);
    tab.closed = true;
    tab.connection.close();
  }
  return decisions.size;
}

test(`every game and a room survive delays, cuts, stalls, second tabs and ${KILLS} kills`, {
  timeout: 3_600_000,
}, async () => {
  const data = scratch();
  let server = await serve({ data });
  const relay = await startProxy(server.port);
  onTestFinished(() => relay.close());
  const chance = seeded(SEED);
  relay.delay = () => (chance.below(8) === 0 ? chance.below(40) : 0);
  const caller = new Caller(server.origin);

  const begin = async (game) => {
    const table = Object.assign(await caller.playing(["human", "human"], { game: game.id }), {
      tabs: [],
    });
    const acknowledged = [];
    for (const seat of [0, 1, 0]) openTab(relay.origin, game, table, seat, acknowledged);
    return { game, table, acknowledged };
  };
  const isOver = ({ table }) => table.tabs.some(({ snapshot }) => snapshot?.status === "finished");
  const games = [];
  const evening = await openRoom(caller, relay.origin, games);
  for (let kills = 0; kills < KILLS; kills++) {
    for (const game of GAMES.values()) {
      if (games.every((played) => played.game !== game || isOver(played)))
        games.push(await begin(game));
    }
    // Each kill comes while moves are flowing.
    const heard = () => games.reduce((total, { acknowledged }) => total + acknowledged.length, 0);
    const moreMoves = async (count) => {
      const goal = heard() + count;
      while (heard() < goal && !games.every(isOver)) await sleep(2);
    };
    await moreMoves(20 + chance.below(40));
    relay.cut(() => chance.below(4) === 0);
    relay.stall(() => chance.below(10) === 0);
    await moreMoves(5 + chance.below(40));
    await server.kill();
    server = await serve({ data, port: server.port });
  }

  evening.open = false;
  await evening.asked;
  await expect
    .poll(() => games.filter((played) => !isOver(played)).map(({ game }) => game.id), {
      timeout: 600_000,
    })
    .toEqual([]);
  let moves = 0;
  for (const { game, table, acknowledged } of games)
    moves += await check(game, table, acknowledged);
  await evening.check();
  expect(moves).toBeGreaterThan(25 * KILLS);
  console.log(
    `${KILLS} kills: ${games.length} games, ${evening.played.length} of them in a room, ${moves} acknowledged moves, none lost or doubled`,
  );
});
