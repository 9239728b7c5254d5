import type { Refused } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { CORNERS, type Corner, SPELLS, type Spell } from "./content/tower.ts";
import { totals } from "./dice.ts";
import { chestCost } from "./level.ts";
import type { Phase, PublicState, Reason, Rock, State, Step } from "./shapes.ts";

const YELLOW_ROCKS = 3;
/** The order in which drawn rocks are dealt with, so that a black one sees the new seals. */
const ROCKS: Rock[] = ["red", "yellow", "black"];
/** The black rock's spell with one, two, three and four black pillars open. */
const OMENS: Spell[] = ["possession", "demon", "berserk", "silence"];

export function unsealed(tower: PublicState): Spell[] {
  return SPELLS.filter((spell) => tower.black[spell] !== "sealed");
}

export function unguarded(tower: PublicState): Corner[] {
  return CORNERS.filter((corner) => tower.white[corner] === "standing");
}

export function upright(tower: PublicState): Corner[] {
  return CORNERS.filter((corner) => tower.white[corner] !== "fallen");
}

/** The rocks that are on no pillar: red, then yellow, then black. */
export function looseRocks(tower: PublicState): Rock[] {
  const guarding = upright(tower).length - unguarded(tower).length;
  return [
    ...unsealed(tower).map((): Rock => "red"),
    ...Array<Rock>(YELLOW_ROCKS - guarding).fill("yellow"),
    "black",
  ];
}

export function chestsOpened(tower: PublicState): number {
  return Math.floor(totals(tower).chests / chestCost(tower));
}

export function omenOf(tower: PublicState): Spell {
  return at(OMENS, unsealed(tower).length - 1);
}

/** One rock a chest, all from one handful, so none comes twice in a round. */
export function openChests(state: State, step: Step): null {
  const opened = chestsOpened(state);
  if (opened === 0) return null;
  const bag = looseRocks(state);
  const count = Math.min(opened, bag.length);
  const rocks: Rock[] = [];
  while (rocks.length < count) rocks.push(...bag.splice(step.chance.die(bag.length) - 1, 1));
  step.emit({ type: "chests", points: totals(state).chests, rocks });
  state.drawn = rocks.toSorted((left, right) => ROCKS.indexOf(left) - ROCKS.indexOf(right));
  return null;
}

export function seal(state: State, pillar: Spell, step: Step): Refused<Reason> {
  if (state.black[pillar] === "sealed") return refuse("already_sealed");
  state.black[pillar] = "sealed";
  state.drawn.shift();
  step.emit({ type: "sealed", pillar });
  return undefined;
}

export function guard(state: State, pillar: Corner, step: Step): Refused<Reason> {
  if (state.white[pillar] === "fallen") return refuse("pillar_fallen");
  if (state.white[pillar] === "guarded") return refuse("already_guarded");
  state.white[pillar] = "guarded";
  state.drawn.shift();
  step.emit({ type: "guarded", pillar });
  return undefined;
}

export function endure(state: State, step: Step): void {
  state.omen = omenOf(state);
  state.drawn.shift();
  step.emit({ type: "omen", spell: state.omen });
}

/** A yellow rock guards only against throws: it goes back when its pillar is given up. */
export function sacrifice(state: State, pillar: Corner, step: Step): Refused<Reason> {
  if (state.white[pillar] === "fallen") return refuse("pillar_fallen");
  state.white[pillar] = "fallen";
  state.drawn.shift();
  step.emit({ type: "sacrificed", pillar });
  return undefined;
}

function inHand(tower: PublicState, rock: Rock): number {
  return tower.drawn.filter((each) => each === rock).length;
}

/** The Thief is asked about each rock, unless there are enough for every pillar that takes one. */
export function offerRock(state: State, step: Step): Phase | null {
  if (state.drawn.length === 0) return null;
  if (inHand(state, "red") > 0) {
    if (inHand(state, "red") < unsealed(state).length) return { type: "rock", rock: "red" };
    for (const pillar of unsealed(state)) seal(state, pillar, step);
    state.drawn = [];
  }
  if (inHand(state, "yellow") > 0) {
    if (inHand(state, "yellow") < unguarded(state).length) return { type: "rock", rock: "yellow" };
    for (const pillar of unguarded(state)) guard(state, pillar, step);
    state.drawn = state.drawn.filter((rock) => rock === "black");
  }
  return inHand(state, "black") > 0 ? { type: "rock", rock: "black" } : null;
}
