import { at, remove } from "#shared/engine/list.ts";
import { type SquareId, TOWERS } from "../core/map.ts";
import { DEATH_EATER_IDS, SHEETS } from "../core/sheets.ts";
import { HALLOW_SQUARES, HORCRUXES, RITUAL, STONE, WAND } from "./content/tokens.ts";
import { deal, retire } from "./hands.ts";
import { carry, newPawn, pawnOf } from "./pawns.ts";
import type { Pawn, PublicState, ReturnStep, Rule, State } from "./shapes.ts";
import { moveOn } from "./turn.ts";

/** Each destroyed Horcrux costs him 1 life, before his return or after. */
export const voldemortsLife = ({ horcruxes }: PublicState): number =>
  SHEETS.voldemort.life - HORCRUXES.length + horcruxes.length;

export const canPerformRitual = ({ square, tokens }: Pawn): boolean =>
  square === "pitch" && RITUAL.every((token) => tokens.includes(token));

/** Voldemort rises in the graveyard and takes Pettigrew's place, on the pitch. It takes his turn. */
export function bringBack(state: State, by: "ritual" | "countdown", step: ReturnStep): void {
  const pettigrew = pawnOf(state, "pettigrew");
  if (by === "ritual") carry(pettigrew, "graveyard", by, step);
  retire(state, pettigrew);
  for (const token of RITUAL) delete state.lying[token];
  state.aside.push(...RITUAL);

  const voldemort = newPawn("voldemort", pettigrew.seat, "pitch");
  voldemort.life = voldemortsLife(state);
  state.pawns.unshift(voldemort);
  deal(state, voldemort, step);
  state.deadline = null;
  state.phase = { type: "post" };
  step.emit({ type: "returned", by });
}

/** A hero who is away by Floo powder keeps his tower. */
export function freeTowers({ pawns }: PublicState): SquareId[] {
  return TOWERS.filter((tower) => !pawns.some(({ square, back }) => (back ?? square) === tower));
}

/** Any six free towers are accepted. Those listed are each run of six, in the map's order. */
export const post: Rule<"post"> = {
  offers(known) {
    const free = freeTowers(known);
    return free.map((_, first) => ({
      type: "post",
      towers: DEATH_EATER_IDS.map((_sheet, rank) => at(free, (first + rank) % free.length)),
    }));
  },
  fault(known, _seat, { towers }) {
    const free = freeTowers(known);
    return towers.every((tower) => remove(free, tower)) ? null : "wrong_square";
  },
  apply(state, _seat, { towers }, step) {
    const { seat } = pawnOf(state, "voldemort");
    for (const [rank, sheet] of DEATH_EATER_IDS.entries()) {
      const pawn = newPawn(sheet, seat, at(towers, rank));
      state.pawns.push(pawn);
      deal(state, pawn, step);
    }
    state.phase = { type: "hide", hallow: STONE };
    step.emit({ type: "posted", towers });
  },
};

/** Voldemort places the Stone, then Harry the Wand. */
export const hide: Rule<"hide"> = {
  offers: () => HALLOW_SQUARES.map((square) => ({ type: "hide", square })),
  fault: (_known, _seat, { square }) => (HALLOW_SQUARES.includes(square) ? null : "wrong_square"),
  apply(state, _seat, { square }, step) {
    const hallow = state.aside.includes(STONE) ? STONE : WAND;
    remove(state.aside, hallow);
    state.lying[hallow] = square;
    step.emit({ type: "hid", hallow, square });
    if (hallow === STONE) state.phase = { type: "hide", hallow: WAND };
    else moveOn(state, step);
  },
};
