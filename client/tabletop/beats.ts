import type { Sound, Vibration } from "#client/ui/sound.ts";
import type { Seat, Shapes } from "#shared/engine/game.ts";

/** How one event is shown. */
export interface Beat {
  /** For how long, in milliseconds. 0 passes over it. */
  ms: number;
  /** The same in a bot's turn. Leave it out where the event matters to the watcher. */
  brief?: number;
  sound?: Sound;
  vibration?: Vibration;
}

type Shown = Pick<Shapes, "view" | "event">;

export interface Watcher<View = Shapes["view"]> {
  /** Null for a spectator. */
  you: Seat | null;
  /** As it is shown during the event. */
  view: View;
}

/** A method, so that one game's table still counts as any game's. */
interface Chooser<S extends Shown, Type> {
  beat(event: S["event"] & { type: Type }, watcher: Watcher<S["view"]>): Beat;
}

/** A beat for every type of event, so that a new event does not compile until it has one. */
export type Beats<S extends Shown = Shapes> = {
  [Type in S["event"]["type"]]: Beat | Chooser<S, Type>["beat"];
};

export const UNSEEN: Beat = { ms: 0 };

/** A beat that is never cut short if the event `concerns` the watcher. */
export function fullIf(concerns: boolean, beat: Beat): Beat {
  return concerns ? { ...beat, brief: beat.ms } : beat;
}

/** An event that the table lacks, as in a record from other rules, is passed over. */
export function beatOf(beats: Beats, event: Shapes["event"], watcher: Watcher): Beat {
  const entry = beats[event.type] ?? UNSEEN;
  return typeof entry === "function" ? entry(event, watcher) : entry;
}
