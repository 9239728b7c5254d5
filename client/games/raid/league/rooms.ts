// A night's raids as the tables of a room, which the organiser hosts.
import { myRoom, rememberRoom } from "#client/net/my-rooms.ts";
import { randomToken } from "#client/net/random.ts";
import { api } from "#client/net/site.ts";
import type { Options } from "#shared/games/raid/options.ts";
import type { Position } from "#shared/games/raid/shapes.ts";
import { type Failure, NO_ROOM } from "#shared/protocol/errors.ts";
import type { Inside, RoomCommand } from "#shared/protocol/room.ts";
import { likeness } from "#shared/text/names.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("room");

/** One raid, ready to start. */
export interface Setting {
  title: string;
  /** The children, by pair. */
  names: string[];
  options: Options;
  from: Position | undefined;
}

/** Where a night's raids have been started. */
export interface Laid {
  room: string | null;
  ids: string[];
}

/** A room, with the organiser's key. */
export interface Hosted {
  id: string;
  key: string;
}

async function look({ id, key }: Hosted): Promise<Inside | Failure> {
  const seen = await api.room(id, key);
  return "error" in seen ? seen : (seen.inside ?? NO_ROOM);
}

async function send(room: Hosted, command: RoomCommand): Promise<Inside | Failure> {
  const answer = await api.roomCommand(room.id, room.key, command);
  return "error" in answer ? answer : look(room);
}

async function newRoom(): Promise<Hosted | Failure> {
  const key = randomToken();
  const made = await api.createRoom(key);
  if ("error" in made) return made;
  const [room, name] = [{ id: made.id, key }, words.value.organiser];
  const joined = await send(room, { type: "join", name });
  if ("error" in joined) return joined;
  rememberRoom(room.id, key, [name]);
  return room;
}

async function layIn(room: Hosted, settings: Setting[]): Promise<Laid | Failure> {
  const everyone = settings.flatMap(({ names }) => names);
  const inside = await send(room, { type: "expect", names: everyone });
  if ("error" in inside) return inside;
  const ids: string[] = [];
  for (const { names, ...table } of settings) {
    const players = names.flatMap(
      (name) => inside.members.find((member) => likeness(member.name) === likeness(name))?.id ?? [],
    );
    const after = await send(room, { type: "lay", game: "raid", players, ...table });
    if ("error" in after) {
      for (const id of ids) await send(room, { type: "close", table: id });
      return after;
    }
    ids.push(
      ...after.tables.filter(({ seats }) => seats[0]?.member === players[0]).map(({ id }) => id),
    );
  }
  return { room: inside.id, ids };
}

/** The last room serves again, with its link and its television, unless a game is still on there or it will not do. */
export async function layInRoom(last: string | null, settings: Setting[]): Promise<Laid | Failure> {
  const known = last === null ? null : myRoom(last);
  const inside = known && (await look(known));
  if (known && inside && "tables" in inside && inside.tables.length === 0) {
    const laid = await layIn(known, settings);
    if (!("error" in laid) || laid.error.code === "slow_down") return laid;
  }
  const room = await newRoom();
  return "error" in room ? room : layIn(room, settings);
}
