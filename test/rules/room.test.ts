import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { outcome } from "#shared/games/raid/outcome.ts";
import { GAMES } from "#shared/games/registry.ts";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import { readCode, tidyPath } from "#shared/protocol/links.ts";
import { decide } from "#shared/room/commands.ts";
import { createRoom, knock } from "#shared/room/door.ts";
import { eveningsOf, scoresOf } from "#shared/room/score.ts";
import { roomSnapshot } from "#shared/room/snapshot.ts";
import { adopt, hear } from "#shared/room/tables.ts";
import { bulletinOf } from "#shared/table/membership.ts";
import { Fight } from "#test/rules/raid/fight.ts";
import { Kept } from "#test/rules/table/kept.ts";

const HOUR = 3600_000;
const [TABLE, ROOM] = ["0a".repeat(15), "1b".repeat(23)];

test.each([".", ")", ").", "%20", "%C2%A0!", "/", "%20a%20demain", "]", "%3E"])(
  "a link followed by %s still leads to its table or its room",
  (added) => {
    for (const path of [`/t/${TABLE}`, `/r/${ROOM}`, `/r/${TABLE}`, `/r/${ROOM}/screen`]) {
      expect(tidyPath(path + added)).toBe(path);
      expect(tidyPath(path.toUpperCase() + added)).toBe(path);
    }
    expect(tidyPath(`/rules/Raid${added}`)).toBe(`/rules/Raid${added}`);
  },
);

test("a code is read in any case and spacing, and a look-alike is none", () => {
  for (const typed of ["acd 479", " A-C-D-4-7-9\n", "ＡＣＤ\u00a0４７９"])
    expect(readCode(typed)).toBe("ACD479");
  for (const typed of ["ACD47", "ACD4799", "ACD47O", "ACD470", "ÀCD479"])
    expect(readCode(typed)).toBeNull();
});

test("an evening runs past midnight, ends with a night, and gives each winner a whole win", () => {
  const result = (hour, ...won) => ({
    at: hour * HOUR,
    players: won.map((isWinner, member) => ({ member, name: `P${member}`, won: isWinner })),
  });
  const results = [result(22, true, true), result(25, false, true), result(44, true, false)];
  expect(eveningsOf(results, 45 * HOUR).map(({ length }) => length)).toEqual([2, 1]);
  expect(eveningsOf(results, 51 * HOUR).map(({ length }) => length)).toEqual([2, 1, 0]);
  expect(scoresOf(results.slice(0, 2))).toEqual([
    { member: 1, name: "P1", wins: 2, played: 2 },
    { member: 0, name: "P0", wins: 1, played: 2 },
  ]);
});

function fullRoom(members = ROOM_LIMITS.members) {
  const context = {
    games: GAMES,
    now: 0,
    chance: seeded("room"),
    tableId: (id) => id.slice(0, 30),
    isPresent: () => true,
  };
  let { room } = createRoom(context, TABLE, "founder");
  const keyOf = (index) => String(index).padStart(64, "0");
  const send = (index, command) => {
    const result = decide(context, room, { key: keyOf(index), pass: room.pass }, command);
    if (result.room) room = { ...result.room, seq: room.seq + 1 };
    return result;
  };
  for (const index of range(members))
    send(index, { type: "join", name: `${index}${"語".repeat(38)}` });
  const finish = ({ table }) => {
    room = hear(room, { ...bulletinOf(GAMES, table), status: "finished" }, 0);
  };
  return { send, finish, keyOf, context, room: () => room };
}

test.each([
  [true, [{ member: 0, won: false }]],
  [
    false,
    [
      { member: 0, won: false },
      { member: 1, won: true },
    ],
  ],
])(
  "a lost raid (hosted: %s) is a win for the Boss's seat only if that is a player's",
  (hosted, players) => {
    const { keyOf, room } = fullRoom(2);
    const options = { mode: "light", bossSeat: true, hosted };
    const kept = new Kept({ game: GAMES.get("raid"), options });
    for (const seat of range(2)) kept.must(keyOf(seat), { type: "sit", name: `P${seat}` });
    kept.must("ana", { type: "start" });
    for (const pair of range(4)) kept.move(keyOf(0), { type: "knockOut", pair, slot: 0 });
    const { results } = adopt(room(), bulletinOf(GAMES, kept.table), 0);
    expect(results).toMatchObject([{ players, botWon: false }]);
  },
);

test("a club is shared out evenly, and everyone has one seat", () => {
  const { send } = fullRoom();
  const { errands } = send(0, { type: "play", game: "raid", split: true, players: range(41) });
  const keys = errands.map(({ table }) => table.seats.flatMap(({ key }) => key ?? []));
  expect(keys.map(({ length }) => length).sort()).toEqual([3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4]);
  expect(new Set(keys.flat()).size).toBe(41);
  expect(send(0, { type: "play", game: "raid", seats: 1, split: true }).errands).toHaveLength(19);
});

test("the fullest room is under a megabyte, which is half of what a row may hold", () => {
  const { send, finish, room } = fullRoom();
  for (const _ of range(ROOM_LIMITS.results + 40)) {
    finish(send(0, { type: "play", game: "hogwarts" }).errands[0]);
    expect(room().results.length).toBeLessThanOrEqual(ROOM_LIMITS.results);
  }
  while (room().results.length < ROOM_LIMITS.results)
    finish(send(0, { type: "play", game: "hogwarts" }).errands[0]);
  for (const _ of range(ROOM_LIMITS.chatLines)) send(0, { type: "chat", text: "語".repeat(500) });
  expect(send(0, { type: "play", game: "raid", seats: 1, split: true }).error.reason).toBe(
    "many_tables",
  );
  send(0, { type: "play", game: "harmone", split: true });
  expect(room().tables).toHaveLength(ROOM_LIMITS.tables);
  // The last plan's options may add one command's 64 KiB.
  expect(Buffer.byteLength(JSON.stringify(room())) + 65_536).toBeLessThan(1_000_000);
});

/** A host, and a raid laid for two of three guests, who are members 1 to 3. */
function partyOfGuests() {
  const party = fullRoom(1);
  party.send(0, { type: "expect", names: ["Léa", "Tom", "Zoé"] });
  const [{ table }] = party.send(0, { type: "lay", game: "raid", players: [2, 1] }).errands;
  const seenBy = (index, pass = party.room().pass) =>
    roomSnapshot(party.room(), { key: party.keyOf(index), pass });
  return { ...party, table, seenBy };
}

test("a table is laid in the order given, for guests who have not come, and the room's host hosts it", () => {
  const { table, keyOf, room, seenBy } = partyOfGuests();
  expect(table.seats.map(({ name }) => name)).toEqual(["Tom", "Léa"]);
  expect(table.host).toBe(keyOf(0));
  expect(room().plan).toBeNull();
  expect(seenBy(9)).toMatchObject({
    standing: "invited",
    inside: null,
    expected: ["Léa", "Tom", "Zoé"],
  });
});

test("whoever comes under a guest's name, however it is typed, takes their place and their seat, once", () => {
  const { send, table, keyOf, seenBy } = partyOfGuests();
  const to = expect.objectContaining({ key: keyOf(9), name: "Léa" });
  expect(send(9, { type: "join", name: " LEA" }).errands).toEqual([
    { type: "order", table: table.id, order: { type: "handOver", seat: 1, to, barred: false } },
  ]);
  expect(seenBy(9)).toMatchObject({ you: 1, expected: ["Tom", "Zoé"] });
  send(8, { type: "join", name: "Léa" });
  expect(seenBy(8).inside.members.at(-1)).toMatchObject({ id: seenBy(8).you, name: "Léa 2" });

  // One who has no seat may still turn out to be a guest. One who has a seat may not take a second.
  expect(send(9, { type: "join", name: "Tom" }).errands).toBeUndefined();
  send(8, { type: "join", name: "Tom" });
  expect(seenBy(8)).toMatchObject({ you: 2, expected: ["Zoé"] });
  expect(seenBy(8).inside.members).toHaveLength(4);
});

test("a guest who comes by code sees no name at the door, and gets their seat once let in", () => {
  const { room, context, keyOf } = partyOfGuests();
  const visitor = { key: keyOf(9), pass: "" };
  const knocked = knock(context, room(), keyOf(9), { code: room().code.text, name: "tom" }).room;
  expect(roomSnapshot(knocked, visitor)).toMatchObject({ standing: "knocking", expected: [] });
  const admit = { type: "admit", knock: knocked.knocks[0].id, accept: true };
  const admitted = decide(context, knocked, { key: keyOf(0), pass: "" }, admit);
  expect(roomSnapshot(admitted.room, visitor).you).toBe(2);
  expect([admitted.room.knocks, admitted.errands[0].order.seat]).toEqual([[], 0]);
});

test("expecting someone again frees their name for another phone, and forgets guests with no seat", () => {
  const { send, seenBy, keyOf } = partyOfGuests();
  send(9, { type: "join", name: "Léa" });
  const [{ order }] = send(0, { type: "expect", names: ["Léa"] }).errands;
  expect(order).toMatchObject({ seat: 1, barred: false });
  expect(order.to.key).not.toBe(keyOf(9));
  expect(seenBy(9)).toMatchObject({ standing: "invited", expected: ["Léa", "Tom"] });
});

test("only the host expects or lays, a guest is never host, and nobody is seated twice", () => {
  const { send, room } = partyOfGuests();
  send(9, { type: "join", name: "Léa" });
  const lay = (players) => ({ type: "lay", game: "raid", players });
  const refusals = [
    send(9, { type: "expect", names: ["Tom"] }),
    send(9, lay([3])),
    send(0, { type: "expect", names: [room().members[0].name] }),
    send(0, { type: "makeHost", member: 3 }),
    send(0, lay([3, 3])),
    send(0, lay([1])),
  ];
  expect(refusals.map(({ error }) => error.reason ?? error.code)).toEqual([
    "forbidden",
    "forbidden",
    "name_refused",
    "invalid",
    "invalid",
    "at_table",
  ]);
  send(9, { type: "leave" });
  send(0, { type: "leave" });
  expect(room().host).toBeNull();
});

test.each([
  ["gloopking", true, "clatterclaw"],
  ["gloopking", false, "gloopking"],
  ["eclipsar", true, "eclipsar"],
])("after a fight with %s (won: %s), a vote for the raid starts %s", (boss, won, next) => {
  const { send, finish } = fullRoom(2);
  const [{ table }] = send(0, { type: "play", game: "raid", options: { boss } }).errands;
  const { state } = new Fight({ boss, hosted: false });
  const fight = { ...state, boss: { ...state.boss, damage: won ? state.boss.hp : 0 } };
  const ended = won ? outcome(fight) : { winners: [], reason: "resigned" };
  finish({ table: { ...table, state: fight, outcome: ended } });
  send(0, { type: "vote", game: "raid" });
  expect(send(1, { type: "vote", game: "raid" }).errands[0].table.options.boss).toBe(next);
});
