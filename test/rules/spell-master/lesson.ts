import { parse } from "valibot";
import { remove } from "#shared/engine/list.ts";
import { KINDS } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { ELEMENTS } from "#shared/games/spell-master/marking.ts";
import { totalOf } from "#shared/games/spell-master/scoring.ts";
import { outline } from "#shared/games/spell-master/wand/gesture.ts";
import { pack } from "#shared/games/spell-master/wand/stroke.ts";
import { Story } from "#test/fixtures/scripted.ts";

// Gryffindor's quarter:   0 house   1 II   2 I   3 plain   4 wand   5 I   6 plain   7 book   8 III
// Each other quarter adds 9, and 36 is the centre.
export const BOOK = 7;
export const LEVIOSA = "wingardium-leviosa";

const CAST = ["harry", "luna", "draco", "cedric", "ron", "cho"];

export const neat = (spell) => pack(outline(spellOf(spell).gesture));

/** Words for a spell in which just these elements are right. */
export function wordsFor(spell, choices, right) {
  const { formula, kind } = spellOf(spell);
  const definition = choices.findIndex((id) => (id === spell) === right.includes("definition"));
  return {
    formula: right.includes("formula") ? formula.fr : "Abracadabra",
    kind: KINDS.find((each) => (each === kind) === right.includes("kind")),
    definition: definition < 0 ? null : definition,
  };
}

export const strokeFor = (spell, right) =>
  neat(right.includes("gesture") ? spell : spell === "nox" ? "lumos" : "nox");

/** A game after enrolment, with one player of each given level, and seat 0 to walk. */
export class Lesson extends Story {
  constructor(levels, { round = 1, ...options } = {}) {
    super(spellMaster, parse(spellMaster.options, options), levels.length);
    for (const [seat, level] of levels.entries()) {
      this.play({ type: "enrol", character: CAST[seat], level }, seat);
    }
    Object.assign(this.state, { round, first: 0, turn: 0 });
  }

  /** Puts a player in a position. Their cards are taken from wherever they lie. */
  place(seat, { hand, square, ...wizard }) {
    const { hands, piles, wizards } = this.state;
    for (const spell of [...(hand ?? []), ...(wizard.validated ?? [])]) {
      for (const heap of [...hands, ...Object.values(piles)]) remove(heap, spell);
    }
    if (hand) hands[seat] = hand;
    Object.assign(wizards[seat], wizard);
    if (square !== undefined) wizards[seat].trail = [square];
    return this;
  }

  walk(...path) {
    return this.play({ type: "walk", path });
  }

  pass(turns = 1) {
    for (let turn = 0; turn < turns; turn++) this.play({ type: "endTurn" });
    return this;
  }

  handIn(spell, how = {}) {
    return this.play({ type: "handIn", spell, ...how });
  }

  answer(right = ELEMENTS) {
    const { spell, choices } = this.phase;
    const stroke = strokeFor(spell, right);
    return this.play({ type: "answer", ...wordsFor(spell, choices, right), stroke });
  }

  vote(seat, right) {
    return this.play({ type: "vote", right }, seat);
  }

  arm(seat, spell) {
    return this.play({ type: "arm", spell }, seat);
  }

  cast(seat, ms, right = ELEMENTS) {
    const { spell, choices } = this.phase.duellists.find((each) => each.seat === seat);
    this.play({ type: "declare", ...wordsFor(spell, choices, right) }, seat);
    return this.play({ type: "cast", stroke: strokeFor(spell, right), ms }, seat);
  }

  get phase() {
    return this.state.phase;
  }

  wizard(seat = 0) {
    return this.state.wizards[seat];
  }

  get totals() {
    return this.state.wizards.map(totalOf);
  }

  event(type) {
    return this.events().find((event) => event.type === type);
  }
}

/** Seat 0 has handed in Wingardium Leviosa on a book, and is asked for it. */
export function examination(levels, options = {}) {
  const lesson = new Lesson(levels, options);
  lesson.place(0, { square: BOOK, years: 2, hand: [LEVIOSA] }).handIn(LEVIOSA);
  return levels[0] === "adult" ? lesson.pass(levels.length - 1) : lesson;
}
