import { api } from "#client/net/site.ts";
import type { RoomModel } from "#client/tabletop/use-room.ts";
import type { Inside, Member } from "#shared/protocol/room.ts";

/** What every part of a room's page is given. */
export interface RoomProps {
  room: RoomModel;
  inside: Inside;
  /** Null on a screen. */
  you: number | null;
}

/** This member, and those on their device. */
export function householdOf({ members }: Inside, you: number | null): Member[] {
  return members.filter(({ id, guardian }) => you !== null && (id === you || guardian === you));
}

export function roomUrl({ id }: Inside): string {
  return `${api.origin}/r/${id}`;
}
