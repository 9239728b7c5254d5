import type { GenericSchema } from "valibot";
import { advance } from "#shared/engine/advance.ts";
import { digest, Stream, streamKey } from "#shared/engine/chance.ts";
import { check } from "#shared/engine/check.ts";
import type { Game, Outcome, Seat } from "#shared/engine/game.ts";
import { copyState, equal, isRecord } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { applyPatch } from "#shared/engine/patch.ts";
import { RecordedStep, type Told } from "#shared/engine/step.ts";
import { type GameRecord, type RecordedMove, rulingSchema } from "#shared/protocol/record.ts";
import { TOO_LONG } from "./bound.ts";
import { withoutOptions } from "./journal.ts";
import { outcomeOf, outcomeOfResigning, setUp } from "./progress.ts";
import { recordedEvents } from "./record.ts";
import type { Place, State } from "./table.ts";

export type Verification =
  | { result: "verified" }
  /** The seed matches its commitment, but these rules are not at hand. */
  | { result: "not_replayed" }
  | { result: "failed"; problem: string };

class Mismatch extends Error {}

function valid<T>(schema: GenericSchema<unknown, T>, input: unknown, name: string): T {
  const checked = check(schema, input, name);
  if ("problem" in checked) throw new Mismatch(checked.problem);
  return checked.value;
}

/** A record being played again by the rules, from its seed. */
class Replay {
  readonly #game: Game;
  readonly #key: string;
  readonly #seats: Pick<Place, "kind" | "standIn">[];
  /** Each step that still stands, so that an undo can take it off. */
  readonly #positions: { state: State; drawn: number }[] = [];
  #cutShort: Outcome | null = null;
  told: Told[] = [];

  constructor(game: Game, record: GameRecord) {
    this.#game = game;
    this.#key = streamKey("rules", record.seed, record.salts);
    this.#seats = record.seats.map(({ kind }) => ({ kind, standIn: null }));
    const options = valid(game.options, record.options, "options");
    const position = record.from === null ? null : game.resume?.position;
    const from = position ? valid(position, record.from, "from") : null;
    const seats = record.seats.length;
    const { min, max } = game.seats(options);
    if (seats < min || seats > max) throw new Mismatch(`${game.id} cannot have ${seats} seats`);
    this.#step((step) => setUp(game, { options, from, seats }, step));
  }

  get state(): State {
    return at(this.#positions, this.#positions.length - 1).state;
  }

  get outcome(): Outcome | null {
    return this.#cutShort ?? outcomeOf(this.#game, this.state, this.#seats);
  }

  #step(play: (step: RecordedStep) => State): void {
    const chance = new Stream(this.#key, this.#positions.at(-1)?.drawn);
    const step = new RecordedStep(chance);
    this.#positions.push({ state: play(step), drawn: chance.drawn });
    this.told = step.told;
  }

  play({ seat, move, by }: RecordedMove): void {
    this.told = [];
    if (this.#cutShort) throw new Mismatch("it comes after the end");
    if (by === "table") {
      this.#rule(seat, move);
      return;
    }
    this.#step((step) => {
      const played = advance(this.#game, this.state, seat ?? -1, move, step);
      if ("refused" in played) throw new Mismatch(`the rules refuse it (${played.refused})`);
      return played.state;
    });
  }

  #rule(seat: Seat | null, move: unknown): void {
    const ruling = valid(rulingSchema, move, "move");
    const { referee } = this.#game;
    if (ruling.type === "undo" && ruling.steps < this.#positions.length) {
      this.#positions.length -= ruling.steps;
    } else if (ruling.type === "resign" && seat !== null) {
      at(this.#seats, seat).standIn = "resigned";
      this.#cutShort = outcomeOfResigning(this.#game, this.state, this.#seats, seat);
    } else if (ruling.type === "tooLong") {
      this.#cutShort = TOO_LONG;
    } else if (ruling.type === "correct" && referee?.allowed(this.state.options)) {
      const correction = valid(referee.correction, ruling.correction, "correction");
      this.#step((step) => {
        const state = copyState(this.state);
        const refusal = referee.correct(state, correction, step);
        if (refusal) throw new Mismatch(`the rules refuse it (${refusal.refused})`);
        return state;
      });
    } else throw new Mismatch(`this table cannot ${ruling.type} here`);
  }
}

function replay(game: Game, record: GameRecord): string | null {
  let place = "The set-up";
  try {
    const played = new Replay(game, record);
    let written = record.initial;
    const compare = (events: unknown): void => {
      if (
        equal(withoutOptions(played.state), written) &&
        equal(recordedEvents(played.told), events)
      ) {
        return;
      }
      throw new Mismatch("the seed and the rules give another result than the record shows");
    };
    compare(record.opening);
    for (const [index, move] of record.moves.entries()) {
      place = `Move ${index + 1}`;
      played.play(move);
      written = applyPatch(written, move.patch);
      compare(move.events);
    }
    if (equal(played.outcome, record.outcome)) return null;
    return `The outcome does not hold: the moves give ${JSON.stringify(played.outcome)}`;
  } catch (error) {
    return `${place} does not hold: ${error instanceof Error ? error.message : String(error)}`;
  }
}

/** Rules are numbered from 1, and a table only ever moves to later ones. */
function numberingProblem(game: Game, record: GameRecord): string | null {
  const isReleased = (rules: number): boolean => rules >= 1 && rules <= game.rules;
  const unknown = (rules: unknown): string =>
    `${game.id} rules ${rules}, which no release up to this one has had (the latest are ${game.rules})`;
  let { rules } = record;
  if (!isReleased(rules)) return `The record claims ${unknown(rules)}`;
  for (const [index, { by, move }] of record.moves.entries()) {
    if (by !== "table" || !isRecord(move) || move.type !== "migrate") continue;
    const next = Number.isInteger(move.rules) ? Number(move.rules) : 0;
    if (!isReleased(next))
      return `Move ${index + 1} migrates to ${unknown(JSON.stringify(move.rules))}`;
    if (next <= rules) return `Move ${index + 1} migrates from rules ${rules} to rules ${next}`;
    rules = next;
  }
  return null;
}

/** Checks that a record's seed is the one promised, and that its game follows from that seed. */
export function verify(game: Game | undefined, record: GameRecord): Verification {
  if (digest(record.seed) !== record.commitment) {
    return { result: "failed", problem: "The seed does not match the commitment" };
  }
  const misnumbered = game && numberingProblem(game, record);
  if (misnumbered) return { result: "failed", problem: misnumbered };
  if (game?.rules !== record.rules) return { result: "not_replayed" };
  const problem = replay(game, record);
  return problem === null ? { result: "verified" } : { result: "failed", problem };
}
