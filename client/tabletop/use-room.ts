import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Link } from "#client/net/connection.ts";
import { RoomConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import type { RoomCommand, RoomEvent, RoomPresence, RoomSnapshot } from "#shared/protocol/room.ts";
import { useNudging } from "./nudging.ts";

/** One device's place in a room. */
export class RoomModel {
  readonly key: string;
  readonly connection: RoomConnection;
  readonly snapshot = signal<RoomSnapshot | null>(null);
  readonly link = signal<Link>("connecting");
  readonly presence = signal<RoomPresence>({ members: [], screens: 0, sound: false });
  readonly chat = signal<(RoomEvent & { id: number })[]>([]);
  #lastLine = 0;

  constructor(id: string, key: string) {
    this.key = key;
    this.connection = new RoomConnection({ origin: api.origin, room: id, key });
  }

  open(): void {
    this.connection.open({
      snapshot: (snapshot, events) => this.#hear(snapshot, [], events),
      update: (snapshot, events) => this.#hear(snapshot, this.chat.peek(), events),
      signal: ({ kind, data }) => {
        if (kind === "presence") this.presence.value = data as RoomPresence;
      },
      link: (link) => {
        this.link.value = link;
      },
    });
  }

  /** Sends a command, says why if it is refused, and resolves to whether it was accepted. */
  async send(command: RoomCommand): Promise<boolean> {
    const answer = await this.connection.send(command);
    if ("error" in answer) toast(explain(answer.error));
    return !("error" in answer);
  }

  #hear(
    snapshot: RoomSnapshot,
    earlier: (RoomEvent & { id: number })[],
    events: RoomEvent[],
  ): void {
    const lines = [...earlier, ...events.map((event) => ({ ...event, id: ++this.#lastLine }))];
    batch(() => {
      this.snapshot.value = snapshot;
      this.chat.value = lines.slice(-ROOM_LIMITS.chatLines);
    });
  }
}

/** Follows a room for as long as the component is mounted. */
export function useRoom(id: string, key: string): RoomModel {
  const room = useMemo(() => new RoomModel(id, key), [key]);
  useEffect(() => {
    room.open();
    return () => room.connection.close();
  }, [room]);
  useNudging(room.connection);
  return room;
}
