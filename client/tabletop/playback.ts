import { batch, signal } from "@preact/signals";
import { animation } from "#client/ui/preferences.ts";
import { playSound, vibrate } from "#client/ui/sound.ts";
import type { Tagged } from "#shared/engine/game.ts";
import type { Moment } from "./staging.ts";

/** Beyond this many waiting events, each is shown more briefly, so the table is never far behind. */
const BACKLOG = 24;
const LOG_LENGTH = 300;
const HELD_POLL_MS = 80;

export interface Queued extends Moment {
  id: number;
  /** True if the player's decision stayed open through it, so the board must not go back in time. */
  live: boolean;
}

export interface LogEntry {
  id: number;
  event: Tagged;
  view: object;
}

function isShown({ beat }: Moment): boolean {
  return beat.ms > 0 && animation.peek() !== "none" && !document.hidden;
}

/** Shows events one after the other, and writes each in the log as it is shown. */
export class Playback {
  /** The first is being shown. */
  readonly queue = signal<Queued[]>([]);
  /** For how long it is, in milliseconds. */
  readonly pace = signal(0);
  readonly log = signal<LogEntry[]>([]);
  /** While it is set, the event that is being shown stays, and later ones wait to be seen. */
  readonly held = signal(false);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastId = 0;

  /** Whatever is shown or noted from now on has a greater id. */
  get lastId(): number {
    return this.#lastId;
  }

  show(moments: Moment[], live = false): void {
    const queued = moments.map((moment) => ({ ...moment, id: ++this.#lastId, live }));
    const idle = this.queue.peek().length === 0;
    batch(() => {
      if (idle) this.#begin(queued);
      else this.queue.value = [...this.queue.peek(), ...queued];
    });
  }

  /** Writes events in the log without showing them. */
  note(view: object, events: Tagged[]): void {
    this.#write(events.map((event) => ({ id: ++this.#lastId, event, view })));
  }

  skip(): void {
    if (this.queue.peek().length === 0) return;
    clearTimeout(this.#timer);
    batch(() => {
      this.#write(this.queue.peek().slice(1));
      this.queue.value = [];
    });
  }

  /** Takes back what was logged of a move that the server then refused. */
  retract(events: ReadonlySet<Tagged>): void {
    this.skip();
    this.log.value = this.log.peek().filter(({ event }) => !events.has(event));
  }

  #begin(queued: Queued[]): void {
    const next = queued.findIndex(isShown);
    const beat = queued[next]?.beat;
    this.#write(beat ? queued.slice(0, next + 1) : queued);
    this.queue.value = beat ? queued.slice(next) : [];
    if (!beat) return;
    if (beat.sound) playSound(beat.sound);
    if (beat.vibration) vibrate(beat.vibration);
    const backlog = queued.filter(isShown).length / BACKLOG;
    this.pace.value = beat.ms / (animation.peek() === "fast" ? 2 : 1) / Math.max(1, backlog);
    const advance = (): void => {
      // A hidden page must keep up, to call its player when their turn comes.
      if (this.held.peek() && !document.hidden) this.#timer = setTimeout(advance, HELD_POLL_MS);
      else batch(() => this.#begin(this.queue.peek().slice(1)));
    };
    this.#timer = setTimeout(advance, this.pace.peek());
  }

  #write(entries: LogEntry[]): void {
    if (entries.length > 0) this.log.value = [...this.log.peek(), ...entries].slice(-LOG_LENGTH);
  }
}
