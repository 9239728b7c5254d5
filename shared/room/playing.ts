// How a room's games start: by the host's choice, or by a vote.
import type { Game } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import type { NewTable } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import { readAs } from "#shared/protocol/read.ts";
import type { RoomCommandOf } from "#shared/protocol/room.ts";
import { createTable } from "#shared/table/create.ts";
import { EMPTY_PLACE, type Place, type Table } from "#shared/table/table.ts";
import { tidyName } from "#shared/text/names.ts";
import { NO_MEMBER } from "./members.ts";
import {
  isPlaying,
  isThere,
  type KeptMember,
  type KeptTable,
  memberOf,
  memberWith,
  type Plan,
  type Room,
  type RoomChange,
  type RoomContext,
  type RoomResult,
  randomDigits,
} from "./room.ts";

export const AT_TABLE = fail("wrong_status", "That member is playing at a table", "at_table");
const MANY_TABLES = fail(
  "table_full",
  `A room runs ${ROOM_LIMITS.tables} tables at once`,
  "many_tables",
);

function gameOf({ games }: RoomContext, id: string): Game | Failure {
  const known = [...games.keys()].join(", ");
  return games.get(id) ?? fail("invalid", `game: "${id}" is unknown; the games are ${known}`);
}

/** Those who are here and at no table, the longest wait first. */
function freeMembers(context: RoomContext, room: Room, asker: KeptMember): KeptMember[] {
  const isHere = (member: KeptMember): boolean =>
    [member.id, member.guardian].includes(asker.id) || isThere(context, room, member);
  const free = room.members.filter((member) => isHere(member) && !isPlaying(room, member.id));
  return free.sort((a, b) => a.seated - b.seated);
}

/** Shares people out as evenly as can be. Those on one device come together, so that few are parted. */
function parties(people: KeptMember[], count: number): KeptMember[][] {
  const inOrder = people.toSorted((a, b) => (a.guardian ?? a.id) - (b.guardian ?? b.id));
  const edge = (index: number): number => Math.ceil((index * people.length) / count);
  return range(count).map((index) => inOrder.slice(edge(index), edge(index + 1)));
}

/** A table with these people in its first seats, and bots in the rest. */
function laid(
  context: RoomContext,
  room: Room,
  { level, ...request }: NewTable & Pick<Plan, "level">,
  people: KeptMember[],
  { key: host }: KeptMember,
): Table | Failure {
  const { chance, now, games } = context;
  const [id, seed] = [context.tableId(randomDigits(chance, 32)), randomDigits(chance, 64)];
  const table = createTable(games, request, { id, seed, host, now });
  if ("error" in table) return table;
  const places = range(request.seats).map((seat): Place => {
    const person = people[seat];
    if (!person) return { ...EMPTY_PLACE, kind: "bot", level };
    const { key, name, picture } = person;
    return { ...EMPTY_PLACE, kind: "human", key, name, picture };
  });
  return { ...table, seats: places, room: room.door };
}

function withTables(room: Room, tables: Table[], title: string | null = null): RoomChange {
  const kept = tables.map(({ id, game, seats }): KeptTable => {
    const places = seats.map(({ key }) => ({
      member: memberWith(room, key)?.id ?? null,
      away: false,
    }));
    return { id, game, seats: places, seq: 0, open: false, ...(title && { title }) };
  });
  const members = room.members.map((member) => ({
    ...member,
    vote: null,
    seated: isPlaying({ tables: kept }, member.id) ? room.seq + 1 : member.seated,
  }));
  return {
    room: { ...room, members, tables: [...room.tables, ...kept] },
    errands: tables.map((table) => ({ type: "start", table })),
  };
}

/** The members with these ids, who must all be free. */
function chosen(room: Room, ids: number[]): KeptMember[] | Failure {
  const distinct = new Set(ids);
  const players = [...distinct].flatMap((id) => memberOf(room, id) ?? []);
  if (players.length < distinct.size) return NO_MEMBER;
  return players.some(({ id }) => isPlaying(room, id)) ? AT_TABLE : players;
}

function start(context: RoomContext, room: Room, plan: Plan, willing: KeptMember[]): RoomResult {
  const game = gameOf(context, plan.game);
  if ("error" in game) return game;
  const options = readAs(game.options, plan.options, "options");
  if ("error" in options) return options;
  if (willing.length === 0) return fail("wrong_status", "Nobody is free to play", "nobody_free");
  const { min, max } = game.seats(options.value);
  const most = plan.seats ?? max;
  const players = plan.split ? willing : willing.slice(0, most);
  const groups = parties(players, Math.ceil(players.length / most));
  if (room.tables.length + groups.length > ROOM_LIMITS.tables) return MANY_TABLES;
  const tables: Table[] = [];
  for (const party of groups) {
    const seats = plan.seats ?? Math.max(min, party.length);
    const host = party.find(({ id }) => id === room.host) ?? at(party, 0);
    // Seats are drawn, so that nobody always plays first.
    const table = laid(context, room, { ...plan, seats }, context.chance.shuffle([...party]), host);
    if ("error" in table) return table;
    tables.push(table);
  }
  return withTables({ ...room, plan }, tables);
}

function usualPlan(game: Game): Plan {
  const options = optionsOf(game);
  return { game: game.id, options, seats: null, clock: null, level: "normal", split: false };
}

export function play(
  context: RoomContext,
  room: Room,
  host: KeptMember,
  command: RoomCommandOf<"play">,
): RoomResult {
  const game = gameOf(context, command.game);
  if ("error" in game) return game;
  const usual = usualPlan(game);
  const {
    options = usual.options,
    seats = null,
    clock = null,
    level = usual.level,
    split = false,
  } = command;
  const plan = { game: game.id, options: options as object, seats, clock, level, split };
  if (!command.players) return start(context, room, plan, freeMembers(context, room, host));
  const players = chosen(room, command.players);
  if ("error" in players) return players;
  return start(
    context,
    room,
    plan,
    players.sort((a, b) => a.seated - b.seated),
  );
}

/** One table, seated as the host says and hosted by them. No vote repeats it, since it is for these people. */
export function lay(
  context: RoomContext,
  room: Room,
  host: KeptMember,
  { game, options, players, from, title = "" }: RoomCommandOf<"lay">,
): RoomResult {
  const people = chosen(room, players);
  if ("error" in people) return people;
  if (people.length < players.length) return fail("invalid", "players: a member is listed twice");
  if (room.tables.length >= ROOM_LIMITS.tables) return MANY_TABLES;
  const request = { game, options, from, seats: people.length, level: "normal" } as const;
  const table = laid(context, room, request, people, host);
  return "error" in table ? table : withTables(room, [table], tidyName(title));
}

/** Once all who are free have voted, the game with most votes starts. A tie is drawn. */
export function vote(
  context: RoomContext,
  before: Room,
  voter: KeptMember,
  wish: string | null,
): RoomResult {
  const wanted = wish === null ? null : gameOf(context, wish);
  if (wanted && "error" in wanted) return wanted;
  const members = before.members.map((each) => (each === voter ? { ...each, vote: wish } : each));
  const room = { ...before, members };
  const free = freeMembers(context, room, voter);
  const votes = free.filter(({ guardian }) => guardian === null).map((member) => member.vote);
  // One who is alone, or who has come late, waits for the others.
  if (votes.length < 2 || votes.includes(null)) return { room };
  const tally = (id: string | null): number => votes.filter((each) => each === id).length;
  const most = Math.max(...votes.map(tally));
  const game = gameOf(context, context.chance.pick(votes.filter((id) => tally(id) === most)) ?? "");
  if ("error" in game) return game;
  return start(context, room, room.plan?.game === game.id ? room.plan : usualPlan(game), free);
}
