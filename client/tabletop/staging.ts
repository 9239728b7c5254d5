import type { Seat, Tagged } from "#shared/engine/game.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import { type Beat, beatOf, UNSEEN } from "./beats.ts";
import type { GameClient } from "./game-client.ts";

export interface Picture {
  view: object;
  actors: Seat[];
}

/** One change of the table, as it reaches one watcher. */
export interface Update {
  before: Picture | null;
  after: Picture;
  events: Tagged[];
  you: Seat | null;
  /** A bot made it, and the watcher waits for a turn of their own. */
  routine: boolean;
}

/** One event, with the table as it looks meanwhile. */
export interface Moment extends Picture {
  event: Tagged;
  beat: Beat;
}

function legacyBeat(client: GameClient, event: Tagged): Beat {
  return { ms: client.pace?.(event) ?? 500, sound: client.sound?.(event) ?? undefined };
}

export function stage(client: GameClient, update: Update): Moment[] {
  const { before, after, events, you, routine } = update;
  let view = before?.view ?? after.view;
  return events.map((event, index) => {
    const isLast = index === events.length - 1;
    if (!before || isLast || !client.during) view = after.view;
    else if (!isTableEvent(event)) view = client.during(view, event);
    const beat = isTableEvent(event)
      ? UNSEEN
      : client.beats
        ? beatOf(client.beats, event, { you, view })
        : legacyBeat(client, event);
    const { actors } = isLast ? after : (before ?? after);
    return { event, view, actors, beat: routine ? { ...beat, ms: beat.brief ?? beat.ms } : beat };
  });
}
