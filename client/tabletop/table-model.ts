import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Connection } from "#client/net/connection.ts";
import { counterOf, Predictor } from "#client/net/predictor.ts";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import type { Seat, Shapes, Tagged } from "#shared/engine/game.ts";
import { equal } from "#shared/engine/json.ts";
import type { Command } from "#shared/protocol/commands.ts";
import type { ProtocolError } from "#shared/protocol/errors.ts";
import type { Missed } from "#shared/protocol/messages.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { isTableEvent } from "#shared/protocol/table-events.ts";
import type { BoardProps, GameClient } from "./game-client.ts";
import { namesOf } from "./names.ts";
import { Playback } from "./playback.ts";
import { type Picture, stage } from "./staging.ts";
import { sparingFocus } from "./tapped-focus.ts";

type SignalListener = (seat: Seat, kind: string, data: unknown) => void;

function pictureOf({ view, actors }: Snapshot): Picture | null {
  return view ? { view: view as object, actors } : null;
}

function isActor({ you, actors }: Snapshot): boolean {
  return you !== null && actors.includes(you);
}

function settlesUndo(event: Tagged): boolean {
  return isTableEvent(event) && event.type === "notice" && event.notice.startsWith("undo");
}

/** Whether only bots can have made this change, while someone with a seat looked on. */
function isRoutine(before: Snapshot, after: Snapshot): boolean {
  const { you, actors, seats } = before;
  const isPerson = (seat: Seat): boolean => seats[seat]?.kind === "human" && !seats[seat].standIn;
  if (you === null || counterOf(before) !== counterOf(after)) return false;
  return !actors.some((seat) => seat !== you && isPerson(seat));
}

/** Whether this seat's decision was closed, and not by a bot in its place. */
function isOwnMove(before: Snapshot, after: Snapshot, events: Tagged[]): boolean {
  const isTimedOut = events.some(
    (event) => isTableEvent(event) && "notice" in event && event.notice === "timedOut",
  );
  const isPlayedFor = isTimedOut || after.seats[after.you ?? -1]?.standIn;
  return isActor(before) && counterOf(before) !== counterOf(after) && !isPlayedFor;
}

/** One person's place at one table: what the server has said, what is foreseen, and what is shown. */
export class TableModel<S extends Shapes = Shapes> {
  readonly client: GameClient<S>;
  readonly connection: Connection;
  /** As the server last told it. */
  readonly snapshot: Signal<Snapshot>;
  readonly playback = new Playback();
  /** What to give the game's board. Null until the game starts. */
  readonly board: ReadonlySignal<BoardProps<S> | null>;
  /** True once this player has made a move here. */
  readonly hasPlayed = signal(false);
  /** How many requests to undo have ended with no answer, since the game moved on. */
  readonly lapsedUndos = signal(0);
  /** When this player last moved, and the last line of the log that it wrote. */
  readonly lastMove = signal<{ at: number; line: number } | null>(null);
  /** How many times the table has jumped to the present. */
  readonly catchUps = signal(0);
  readonly #predictor: Predictor;
  readonly #signalListeners = new Set<SignalListener>();
  /** Events shown by prediction that the server has yet to confirm. */
  readonly #unconfirmed = new Set<Tagged>();

  constructor(
    client: GameClient<S>,
    connection: Connection,
    snapshot: Snapshot,
    history: Tagged[],
    missed?: Missed,
  ) {
    this.client = client;
    this.connection = connection;
    this.snapshot = signal(snapshot);
    this.playback.note(pictureOf(snapshot)?.view ?? {}, history);
    if (missed) this.#noteLastMove(missed);
    this.#predictor = new Predictor(client.game, this.snapshot, connection, (error) => {
      this.playback.retract(this.#unconfirmed);
      this.#unconfirmed.clear();
      this.#complain(error);
    });
    let drawn: BoardProps<S> | null = null;
    this.board = computed(() => {
      const board = this.#board();
      // An update that waits its turn, or that only confirms a prediction, redraws no board.
      if (!equal(drawn, board)) drawn = board;
      return drawn;
    });
  }

  /** Sends a command, says why if it is refused, and resolves to whether it was accepted. */
  async send(command: Command): Promise<boolean> {
    const answer = await this.connection.send(command);
    if ("error" in answer) this.#complain(answer.error);
    return !("error" in answer);
  }

  readonly play = (move: S["move"]): void => sparingFocus(() => this.#play(move));

  #play(move: S["move"]): void {
    batch(() => {
      const { snapshot } = this.#predictor.foreseen.peek();
      this.hasPlayed.value = true;
      this.playback.skip();
      const prediction = this.#predictor.play(move);
      if (!prediction) return;
      const { events } = prediction;
      for (const event of events) this.#unconfirmed.add(event);
      const update = { before: pictureOf(snapshot), after: prediction, events, you: snapshot.you };
      this.playback.show(stage(this.client, { ...update, routine: false }));
    });
  }

  /** After a lost connection, the table jumps to the present. */
  catchUp(snapshot: Snapshot, events: Tagged[], missed?: Missed): void {
    batch(() => {
      this.playback.retract(this.#unconfirmed);
      this.#unconfirmed.clear();
      this.#predictor.forgetShown();
      this.playback.note(pictureOf(snapshot)?.view ?? {}, events);
      // The move may have been made on another device.
      if (missed && missed.events < events.length) this.#noteLastMove(missed);
      this.snapshot.value = snapshot;
      this.catchUps.value++;
    });
  }

  update(after: Snapshot, events: Tagged[]): void {
    const before = this.snapshot.peek();
    const picture = pictureOf(after);
    const confirmed = this.#predictor.confirmed(before, after, events);
    batch(() => {
      this.snapshot.value = after;
      if (before.undoRequest && !after.undoRequest && !events.some(settlesUndo))
        this.lapsedUndos.value++;
      if (confirmed) for (const event of confirmed) this.#unconfirmed.delete(event);
      else if (!picture) this.playback.note({}, events);
      else {
        const live = isActor(before) && counterOf(before) === counterOf(after);
        const update = { before: pictureOf(before), after: picture, events, you: after.you };
        const routine = isRoutine(before, after);
        this.playback.show(stage(this.client, { ...update, routine }), live);
      }
      if (isOwnMove(before, after, events)) this.#noteLastMove({ events: 0, ms: 0 });
    });
  }

  hearSignal(seat: Seat, kind: string, data: unknown): void {
    for (const listener of this.#signalListeners) listener(seat, kind, data);
  }

  readonly #onSignal = (listener: SignalListener): (() => void) => {
    this.#signalListeners.add(listener);
    return () => this.#signalListeners.delete(listener);
  };

  readonly #signal = (kind: string, data: unknown): void => this.connection.signal(kind, data);

  readonly #hold = (): (() => void) => {
    this.playback.held.value = true;
    return () => {
      this.playback.held.value = false;
    };
  };

  #noteLastMove({ events, ms }: Missed): void {
    this.lastMove.value = { at: Date.now() - ms, line: this.playback.lastId - events };
  }

  #complain(error: ProtocolError): void {
    toast(explain(error, (reason) => this.client.refusal(reason)));
  }

  #board(): BoardProps<S> | null {
    const { snapshot, pending, n } = this.#predictor.foreseen.value;
    const latest = pictureOf(snapshot);
    if (!latest) return null;
    const { game } = this.client;
    const [shown, ...waiting] = this.playback.queue.value;
    const behind = shown && waiting.some(({ live }) => !live);
    const { you, seats, host, listed, options } = snapshot;
    const resigned = you !== null && seats[you]?.standIn === "resigned";
    const free = !behind && !pending && !resigned && !snapshot.outcome;
    const { view, actors } = behind ? shown : latest;
    const referees = host && !listed && game.referee?.allowed(options as object);
    return {
      view,
      actors,
      you,
      names: namesOf(seats),
      outcome: shown ? null : snapshot.outcome,
      moves: free && isActor(snapshot) ? game.moves(view) : [],
      calls: (free && game.calls?.(view)) || [],
      play: this.play,
      pending,
      listed,
      decision: n,
      event: shown?.event ?? null,
      beat: shown?.id ?? 0,
      pace: shown ? this.playback.pace.value : 0,
      brief: shown?.brief ?? false,
      hold: this.#hold,
      signal: this.#signal,
      onSignal: this.#onSignal,
      referee: referees
        ? {
            correct: (correction) => this.send({ type: "correct", correction }),
            undo: () => this.send({ type: "undo" }),
            undoable: snapshot.undoable,
          }
        : null,
    };
  }
}
