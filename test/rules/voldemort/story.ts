import { parse } from "valibot";
import { DEATH_EATER_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { ROLES } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { RITUAL } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { addCard, spendCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import { findPawn } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { ordersOf, turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { Story } from "#test/fixtures/scripted.ts";

export const STONE = "resurrection-stone";
export const WAND = "elder-wand";

/** Far from the west of the castle, where the stories are told. */
export const FAR_TOWERS = [
  "north-tower",
  "ravenclaw-tower",
  "east-tower",
  "gate-tower",
  "slytherin-tower",
  "lake-tower",
];

export class War extends Story {
  constructor(seats = 4, options = {}) {
    super(voldemort, parse(voldemort.options, options), seats);
  }

  /** Fills the seats in the order Pettigrew, Harry, Ron, Hermione. */
  cast() {
    while (this.phase === "choose") this.play({ type: "choose", role: ROLES[this.actors[0]] });
    return this;
  }

  get phase() {
    return this.state.phase.type;
  }

  get turn() {
    return turnOf(this.state);
  }

  get orders() {
    return ordersOf(this.state);
  }

  /** Begins a pawn's turn. */
  turnTo(pawn) {
    return this.with({ phase: { type: "start", pawn } });
  }

  pawn(sheet) {
    return findPawn(this.state, sheet);
  }

  /** Changes a pawn. `hand` replaces its cards. */
  set(sheet, { hand, ...fields }) {
    const pawn = Object.assign(this.pawn(sheet), fields);
    if (hand) {
      for (const card of [...this.state.hands[sheet]]) spendCard(this.state, pawn, card);
      for (const card of hand) addCard(this.state, pawn, card);
    }
    return this;
  }

  with(fields) {
    Object.assign(this.state, fields);
    return this;
  }

  /** Gives a pawn the move, as if it had just rolled these dice. */
  rolled(pawn, ...dice) {
    const turn = DEATH_EATER_IDS.includes(pawn) ? "voldemort" : pawn;
    return this.with({ phase: { type: "walk", pawn: turn, orders: [{ pawn, dice }] }, picked: 0 });
  }

  walkMove(path, extra = {}) {
    return { type: "walk", pawn: this.orders[0].pawn, path, take: [], foe: null, ...extra };
  }

  walk(path, extra) {
    return this.play(this.walkMove(path, extra));
  }

  /** Plays a move that has no fields, with these dice. */
  do(type, ...dice) {
    return this.roll(...dice).play({ type });
  }

  /** Ends the last hero's turn in this round, on a square that does nothing. */
  endRound(round) {
    const hero = this.state.pawns.findLast(({ sheet }) => ROLES.includes(sheet)).sheet;
    return this.with({ round, phase: { type: "place", pawn: hero, orders: [] } }).do("pass");
  }

  event(type) {
    return this.events().find((event) => event.type === type);
  }
}

/** A game before the return, with no token on the board. */
export const before = (seats, options) => new War(seats, options).cast().with({ lying: {} });

/** A game just after the return, with the Hallows and the dark side far away. */
export function after(options = {}) {
  const war = before(4, options).set("pettigrew", { square: "23.7", tokens: [...RITUAL] });
  war.rolled("pettigrew", 1).walk(["pitch"]).play({ type: "post", towers: FAR_TOWERS });
  return war.play({ type: "hide", square: "lake" }).play({ type: "hide", square: "forest" });
}
