import { parse } from "valibot";
import { RecordedStep } from "#shared/engine/step.ts";
import { raid } from "#shared/games/raid/index.ts";
import { freshIntent } from "#shared/games/raid/ploys.ts";
import { Story } from "#test/fixtures/scripted.ts";

/** A raid in a test's hands. Unless the options say otherwise, each Boss card is drawn by a move. */
export class Fight extends Story {
  constructor(options = {}, seats = 1) {
    super(raid, parse(raid.options, { hosted: true, ...options }), seats);
  }

  /** One entry for each pair: a card for both places, or two cards. The rest take Stonjourner. */
  pick(...teams) {
    for (const pair of [0, 1, 2, 3]) {
      const team = teams[pair] ?? "stonjourner";
      const cards = Array.isArray(team) ? team : [team, team];
      this.play({ type: "pick", pair, cards }, pair % this.state.players);
    }
    return this;
  }

  attack(attack, answers = {}) {
    return this.play({ type: "attack", attack, ...answers });
  }

  /** Every pair that has yet to play uses its first attack. */
  finishTurn() {
    while (this.state.phase.name === "attack") this.play(this.moves()[0]);
    return this;
  }

  /** Puts cards on top of a deck, the first to be drawn first. */
  stack(deck, ...cards) {
    const { pile, discards } = this.state[deck];
    const others = (card) => !cards.includes(card);
    this.state[deck] = {
      pile: [...pile.filter(others), ...cards.toReversed()],
      discards: discards.filter(others),
    };
    return this;
  }

  /** Ends the players' turn, and draws until the Boss stops, from a deck with these cards on top. */
  boss(...cards) {
    this.finishTurn().stack("bossDeck", ...cards);
    while (this.state.phase.name === "boss" && !this.state.phase.done && !this.outcome) {
      this.play({ type: "draw" });
    }
    return this;
  }

  /** Makes this the round's ploy. `pair` is the one aimed at. */
  ploy(kind, pair = null, next = this.state.intent.next) {
    this.state.intent = freshIntent({ kind, pair }, next, this.state.level);
    return this;
  }

  cheer(card) {
    return this.stack("cheerDeck", card).play({ type: "cheer" });
  }

  /** Gives the refusal, if there is one. */
  correct(correction) {
    const step = new RecordedStep(this.chance);
    const checked = parse(raid.referee.correction, correction);
    const refusal = raid.referee.correct(this.state, checked, step);
    this.told = step.told;
    return refusal?.refused;
  }

  pokemon(pair, slot = 0) {
    return this.state.pairs[pair].pokemon[slot];
  }

  /** What the last move did to the Boss. */
  get dealt() {
    return this.events().find(({ type }) => type === "bossDamaged")?.amount ?? 0;
  }
}

/** A typed-in card with one attack. */
export function card(damage, attack = {}, rest = {}) {
  return {
    name: "Test",
    hp: 100,
    types: [],
    attacks: [{ name: "Hit", damage, handling: "auto", effects: [], ...attack }],
    abilities: [],
    weaknesses: [],
    resistances: [],
    ...rest,
  };
}
