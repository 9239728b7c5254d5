import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Connection, Link } from "#client/net/connection.ts";
import type { Shapes, Tagged } from "#shared/engine/game.ts";
import type { Missed, Presence } from "#shared/protocol/messages.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import type { GameClient } from "./game-client.ts";
import { TableModel } from "./table-model.ts";

export interface OpenTable<S extends Shapes = Shapes> {
  /** Null until both the table and its game's code have arrived. */
  model: Signal<TableModel<S> | null>;
  /** `outdated`: this page's code cannot play the table, and a reload should fetch code that can. */
  link: Signal<Link | "outdated">;
  presence: Signal<Presence | null>;
}

type Load<S extends Shapes> = (game: string) => Promise<GameClient<S>> | GameClient<S>;

function follow<S extends Shapes>(
  connection: Connection,
  load: Load<S>,
  table: OpenTable<S>,
): void {
  const { model, link, presence } = table;
  /** What is heard while the game's code is on its way. */
  let early: { snapshot: Snapshot; events: Tagged[]; missed?: Missed } | null = null;

  const begin = async (game: string): Promise<void> => {
    try {
      const client = await load(game);
      if (early?.snapshot.rules !== client.game.rules) link.value = "outdated";
      else
        model.value = new TableModel(
          client,
          connection,
          early.snapshot,
          early.events,
          early.missed,
        );
    } catch {
      link.value = "outdated";
    }
  };
  const wait = (snapshot: Snapshot, events: Tagged[], given?: Missed): void => {
    const first = early === null;
    const known = early?.missed;
    const missed = known ? { ...known, events: known.events + events.length } : given;
    early = { snapshot, events: [...(early?.events ?? []), ...events], missed };
    if (first) begin(snapshot.game);
  };

  connection.open({
    snapshot(snapshot, events, missed) {
      const current = model.peek();
      if (!current) wait(snapshot, events, missed);
      else if (snapshot.rules !== current.client.game.rules) link.value = "outdated";
      else if (connection.follow && snapshot.you !== current.snapshot.peek().you) {
        // One player's log and animations are not for the next one's eyes.
        current.playback.skip();
        model.value = new TableModel(current.client, connection, snapshot, events);
      } else current.catchUp(snapshot, events, missed);
    },
    update(snapshot, events) {
      const current = model.peek();
      if (current) current.update(snapshot, events);
      else wait(snapshot, events);
    },
    signal({ seat, kind, data }) {
      if (seat !== null) model.peek()?.hearSignal(seat, kind, data);
      else if (kind === "presence") presence.value = data as Presence;
    },
    link(state) {
      if (link.peek() !== "outdated") link.value = state;
    },
  });
}

/** Opens a connection for as long as the component is mounted. */
export function useTable<S extends Shapes>(connection: Connection, load: Load<S>): OpenTable<S> {
  const table = useMemo<OpenTable<S>>(
    () => ({ model: signal(null), link: signal("connecting"), presence: signal(null) }),
    [connection],
  );
  useEffect(() => {
    follow(connection, load, table);
    return () => {
      connection.close();
      table.model.peek()?.playback.skip();
    };
  }, [table]);
  return table;
}
