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
  /** It is told in brief. */
  brief: boolean;
}

export function stage(client: GameClient, update: Update): Moment[] {
  const { before, after, events, you, routine } = update;
  let view = before?.view ?? after.view;
  return events.map((event, index) => {
    const isLast = index === events.length - 1;
    if (!before || isLast || !client.during) view = after.view;
    else if (!isTableEvent(event)) view = client.during(view, event);
    const beat = isTableEvent(event) ? UNSEEN : beatOf(client.beats, event, { you, view });
    const { actors } = isLast ? after : (before ?? after);
    const ms = routine ? (beat.brief ?? beat.ms) : beat.ms;
    return { event, view, actors, beat: { ...beat, ms }, brief: ms < beat.ms };
  });
}
