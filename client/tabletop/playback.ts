import { batch, signal } from "@preact/signals";
import { animation } from "#client/ui/preferences.ts";
import { playSound } from "#client/ui/sound.ts";
import type { Seat, Tagged } from "#shared/engine/game.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import type { GameClient } from "./game-client.ts";

const DEFAULT_PACE_MS = 500;
/** Beyond this many waiting events, each is shown more briefly, so the table is never far behind. */
const BACKLOG = 24;
const LOG_LENGTH = 300;

export interface Picture {
  view: object;
  actors: Seat[];
}

export interface Beat extends Picture {
  id: number;
  event: Tagged;
  /** True if the player's decision stayed open through it, so the board must not go back in time. */
  live: boolean;
}

export interface LogEntry {
  id: number;
  event: Tagged;
  view: object;
}

/** Shows events one after the other, and writes each in the log as it is shown. */
export class Playback {
  /** The first is being shown. */
  readonly beats = signal<Beat[]>([]);
  readonly log = signal<LogEntry[]>([]);
  readonly #client: GameClient;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastId = 0;

  constructor(client: GameClient) {
    this.#client = client;
  }

  /** Queues the events of one update. */
  show(before: Picture | null, after: Picture, events: Tagged[], live = false): void {
    let view = before?.view ?? after.view;
    const beats = events.map((event, index): Beat => {
      const isLast = index === events.length - 1;
      if (!before || isLast || !this.#client.during) view = after.view;
      else if (!isTableEvent(event)) view = this.#client.during(view, event);
      return {
        id: ++this.#lastId,
        event,
        view,
        actors: (isLast ? after : (before ?? after)).actors,
        live,
      };
    });
    const idle = this.beats.peek().length === 0;
    batch(() => {
      if (idle) this.#begin(beats);
      else this.beats.value = [...this.beats.peek(), ...beats];
    });
  }

  /** Writes events in the log without showing them. */
  note(view: object, events: Tagged[]): void {
    this.#write(events.map((event) => ({ id: ++this.#lastId, event, view })));
  }

  skip(): void {
    if (this.beats.peek().length === 0) return;
    clearTimeout(this.#timer);
    batch(() => {
      this.#write(this.beats.peek().slice(1));
      this.beats.value = [];
    });
  }

  /** Takes back what was logged of a move that the server then refused. */
  retract(events: ReadonlySet<Tagged>): void {
    this.skip();
    this.log.value = this.log.peek().filter(({ event }) => !events.has(event));
  }

  #pace({ event }: Beat): number {
    if (isTableEvent(event) || animation.peek() === "none" || document.hidden) return 0;
    return this.#client.pace?.(event) ?? DEFAULT_PACE_MS;
  }

  #begin(beats: Beat[]): void {
    const next = beats.findIndex((beat) => this.#pace(beat) > 0);
    const beat = beats[next];
    this.#write(beat ? beats.slice(0, next + 1) : beats);
    this.beats.value = beat ? beats.slice(next) : [];
    if (!beat) return;
    const sound = this.#client.sound?.(beat.event);
    if (sound) playSound(sound);
    const haste = (animation.peek() === "fast" ? 2 : 1) * Math.max(1, beats.length / BACKLOG);
    const advance = (): void => batch(() => this.#begin(this.beats.peek().slice(1)));
    this.#timer = setTimeout(advance, this.#pace(beat) / haste);
  }

  #write(entries: LogEntry[]): void {
    if (entries.length > 0) this.log.value = [...this.log.peek(), ...entries].slice(-LOG_LENGTH);
  }
}
