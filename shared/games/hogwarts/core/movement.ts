import type { Chance } from "#shared/engine/chance.ts";
import { at, sum } from "#shared/engine/list.ts";
import { SQUARES, type Square, type SquareId, type SquareKind, square } from "./map.ts";
import { SHEETS, type SheetId } from "./sheets.ts";

/** No roll and ability together go further. */
export const LONGEST_MOVE = 16;
/** A path also holds the squares that free passages lead to. */
export const LONGEST_PATH = LONGEST_MOVE + 4;

/** How far a roll carries a wizard. */
export interface Stride {
  least: number;
  most: number;
  /** A kind of square on which this wizard may stop early, as anyone may on a named place. */
  stopsOn: SquareKind | null;
}

const between = (least: number, most = least): Stride => ({ least, most, stopsOn: null });

export function strideOf(sheet: SheetId, dice: readonly number[]): Stride {
  const ability = SHEETS[sheet].movement;
  const roll = sum(dice);
  switch (ability.type) {
    case "stretch":
      return between(roll, roll + ability.steps);
    case "shorten":
      return between(Math.max(1, roll - ability.steps), roll);
    case "bonus":
      return between(roll + ability.steps);
    case "minimum":
      return between(Math.max(roll, ability.steps));
    case "doubles":
      return between(roll, dice[0] === dice[1] ? roll + ability.steps : roll);
    case "ones":
      return between(sum(dice.map((die) => (die === 1 ? ability.steps : die))));
    case "stop":
      return { least: roll, most: roll, stopsOn: ability.on };
  }
}

/** One way to walk from a square. Walks are shared between callers: never change one. */
export interface Walk {
  end: Square;
  /** The squares entered, in order: the starting square is not among them. */
  path: readonly SquareId[];
  steps: number;
  /** The squares of the path that have a rosette. */
  rosettes: readonly SquareId[];
}

/** The walks from one square form a tree, which grows as it is explored and is then kept. */
class Branch implements Walk {
  readonly end: Square;
  readonly steps: number;
  readonly rosettes: readonly SquareId[];
  readonly #parent: Branch | null;
  #onward: Branch[] | null = null;

  constructor(end: Square, parent: Branch | null = null, cost = 0) {
    this.end = end;
    this.steps = (parent?.steps ?? 0) + cost;
    const passed = parent?.rosettes ?? [];
    this.rosettes = parent && end.rosettes > 0 ? passed.concat(end.id) : passed;
    this.#parent = parent;
  }

  /** Made on demand: the map has 55,000 walks, and few are ever taken. */
  get path(): SquareId[] {
    if (!this.#parent) return [];
    const path = this.#parent.path;
    path.push(this.end.id);
    return path;
  }

  /** There is no turning back: a move never enters a square twice, nor the one that it left. */
  get onward(): readonly Branch[] {
    this.#onward ??= this.end.links
      .filter(({ to }) => !this.#visits(to))
      .map(({ to, cost }) => new Branch(to, this, cost));
    return this.#onward;
  }

  #visits(other: Square): boolean {
    if (this.end === other) return true;
    return this.#parent ? this.#parent.#visits(other) : false;
  }
}

const TREES = SQUARES.map((from) => new Branch(from));
const treeAt = (from: SquareId): Branch => at(TREES, square(from).index);

function mayEnd({ end, steps }: Walk, stride: Stride): boolean {
  return steps >= stride.least || end.place !== null || end.kind === stride.stopsOn;
}

interface Search {
  stride: Stride;
  halts: readonly SquareId[];
  enough: number;
  found: Walk[];
}

function explore(search: Search, branch: Branch): void {
  const { stride, halts, enough, found } = search;
  for (const next of branch.onward) {
    if (next.steps > stride.most || found.length >= enough) continue;
    const halted = halts.length > 0 && halts.includes(next.end.id);
    if (halted || mayEnd(next, stride)) found.push(next);
    if (!halted) explore(search, next);
  }
}

/**
 * Every legal move from a square, or the first `enough` of them. `halts` are the squares where
 * someone forces a stop. The pitch is a dead end, so it stops a move by itself.
 */
export function walks(
  from: SquareId,
  stride: Stride,
  halts: readonly SquareId[],
  enough = Infinity,
): Walk[] {
  const found: Walk[] = [];
  explore({ stride, halts, enough, found }, treeAt(from));
  return found;
}

/** One legal move, found by taking turnings at random: far quicker than listing them all. */
export function anyWalk(
  from: SquareId,
  stride: Stride,
  halts: readonly SquareId[],
  chance: Chance,
): Walk {
  const ends: Walk[] = [];
  let branch = treeAt(from);
  for (;;) {
    const ways = branch.onward;
    const next = ways[ways.length > 1 ? chance.below(ways.length) : 0];
    if (!next || next.steps > stride.most) break;
    const halted = halts.includes(next.end.id);
    if (halted || mayEnd(next, stride)) ends.push(next);
    if (halted) break;
    branch = next;
  }
  return chance.pick(ends.length > 0 ? ends : walks(from, stride, halts));
}

export type Misstep = "no_way" | "turning_back" | "too_far" | "must_stop" | "cannot_stop";

/** The walk along a path, or why it is not a legal move. */
export function follow(
  from: SquareId,
  path: readonly SquareId[],
  stride: Stride,
  halts: readonly SquareId[],
): Walk | Misstep {
  let branch = treeAt(from);
  let halted = false;
  for (const id of path) {
    if (halted) return "must_stop";
    const next = branch.onward.find(({ end }) => end.id === id);
    if (!next) return branch.end.links.some(({ to }) => to.id === id) ? "turning_back" : "no_way";
    if (next.steps > stride.most) return "too_far";
    branch = next;
    halted = halts.includes(id);
  }
  return path.length > 0 && (halted || mayEnd(branch, stride)) ? branch : "cannot_stop";
}
