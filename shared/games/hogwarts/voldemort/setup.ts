import type { Chance } from "#shared/engine/chance.ts";
import { at, range } from "#shared/engine/list.ts";
import { MAGIC_CARDS, newDeck } from "../core/cards.ts";
import { ROSETTES } from "../core/map.ts";
import { HEAD_START } from "./content/limits.ts";
import { HEROES, ROLES } from "./content/roles.ts";
import { HORCRUXES, RITUAL, ROSETTES_ON_FOOT, STONE, WAND, WEAPONS } from "./content/tokens.ts";
import { deal } from "./hands.ts";
import type { Options } from "./options.ts";
import { heroesOf, newPawn } from "./pawns.ts";
import type { ReturnStep, Rule, State } from "./shapes.ts";

const heroesAt = ({ allHeroes }: Options, seats: number): number =>
  allHeroes ? HEROES.length : seats - 1;

/** How many absent heroes the house rule makes up for. */
const madeUpFor = (options: Options, seats: number): number =>
  options.headStart ? HEROES.length - heroesAt(options, seats) : 0;

/**
 * Pettigrew has no Floo powder, so his tokens lie where feet can go. So does the sword of a lone
 * hero, whose only powder is the locket's.
 */
function scatter(options: Options, seats: number, chance: Chance): State["lying"] {
  const free = chance.shuffle(options.corrected ? ROSETTES : ROSETTES_ON_FOOT);
  const alone = heroesAt(options, seats) === 1;
  const lying: State["lying"] = {};
  // The weapons are laid first, or the ritual's tokens would push them toward the annex.
  for (const token of options.corrected ? [...WEAPONS, ...RITUAL] : [...RITUAL, ...WEAPONS]) {
    const anywhere = token === "fang" || (token === "sword" && !alone);
    const rank = free.findIndex((id) => anywhere || ROSETTES_ON_FOOT.includes(id));
    lying[token] = at(free.splice(rank, 1), 0);
  }
  return lying;
}

export function setup(options: Options, seats: number, { chance }: ReturnStep): State {
  return {
    options,
    seats,
    roles: [],
    round: 1,
    phase: { type: "choose" },
    pawns: [],
    picked: 0,
    lying: scatter(options, seats, chance),
    aside: [STONE, WAND],
    horcruxes: HORCRUXES.slice(HEAD_START.horcruxes * madeUpFor(options, seats)),
    deadline: null,
    hands: {},
    decks: {
      spell: newDeck(MAGIC_CARDS.spell, chance),
      potion: newDeck(MAGIC_CARDS.potion, chance),
    },
  };
}

/** Pettigrew begins, and play goes round the seats. Spare heroes play right after Harry. */
function begin(state: State, step: ReturnStep): void {
  const { roles, seats, options } = state;
  const spare = options.allHeroes ? HEROES.filter((hero) => !roles.includes(hero)) : [];
  state.pawns = range(seats).flatMap((offset) => {
    const seat = (roles.indexOf("pettigrew") + offset) % seats;
    const role = at(roles, seat);
    return [role, ...(role === "harry" ? spare : [])].map((sheet) => newPawn(sheet, seat, "start"));
  });
  for (const hero of heroesOf(state)) hero.life += HEAD_START.life * madeUpFor(options, seats);
  for (const pawn of state.pawns) deal(state, pawn, step);
  state.phase = { type: "start", pawn: "pettigrew" };
}

/** Seats choose in order. Pettigrew and Harry must both be played. */
export const choose: Rule<"choose"> = {
  offers: () => ROLES.map((role) => ({ type: "choose", role })),
  fault({ roles, seats }, _seat, { role }) {
    if (roles.includes(role)) return "role_taken";
    const chosen = [...roles, role];
    const lacking = (["pettigrew", "harry"] as const).filter((each) => !chosen.includes(each));
    return lacking.length > seats - chosen.length ? "role_needed" : null;
  },
  apply(state, _seat, { role }, step) {
    step.emit({ type: "chose", seat: state.roles.length, role });
    state.roles.push(role);
    if (state.roles.length === state.seats) begin(state, step);
  },
};
