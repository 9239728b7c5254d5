import { cardLimit } from "../boss-turn.ts";
import { BOSS_DECK, bossCard } from "../content/decks.ts";
import type { View } from "../shapes.ts";

/** One way in which the Boss's turn can go for a pair: the attacks that it takes. */
export interface Onslaught {
  probability: number;
  attacks: number[];
}

/** The share of the Boss's deck that aims each of its attacks at one given pair. */
const ATTACK_SHARES = [0.1, 0.1, 0.05];
/** The chance that a Boss card says to draw again. */
const AGAIN = 13 / 20;

/** A rough guess, from a full deck, that takes each hit on its own. */
export function guessed(view: View): Onslaught[] {
  const cards = (1 - AGAIN ** cardLimit(view)) / (1 - AGAIN);
  return ATTACK_SHARES.map((share, attack) => ({ probability: share * cards, attacks: [attack] }));
}

/** The cards that are all the same to one pair. `attack` is null if they aim at another. */
interface Kind {
  attack: number | null;
  again: boolean;
  inPile: number;
  discarded: number;
}

function kindsFor(view: View, pair: number): Kind[] {
  const kinds: Kind[] = [];
  for (const id of BOSS_DECK) {
    const card = bossCard(id);
    const attack = card.pair === pair ? card.attack : null;
    let kind = kinds.find((each) => each.attack === attack && each.again === card.again);
    if (!kind) {
      kind = { attack, again: card.again, inPile: 0, discarded: 0 };
      kinds.push(kind);
    }
    kind[view.bossDiscards.includes(id) || view.played.includes(id) ? "discarded" : "inPile"]++;
  }
  return kinds;
}

/** The exact odds, from the cards that the Boss has not played yet. */
export function counted(view: View, pair: number): Onslaught[] {
  const kinds = kindsFor(view, pair);
  const found = new Map<number, Onslaught>();
  const attacks: number[] = [];
  const draw = (left: number, probability: number, key: number): void => {
    if (left === 0) {
      const same = found.get(key);
      if (same) same.probability += probability;
      else found.set(key, { probability, attacks: [...attacks] });
      return;
    }
    const source = kinds.some(({ inPile }) => inPile > 0) ? "inPile" : "discarded";
    const cards = kinds.reduce((total, kind) => total + kind[source], 0);
    for (const kind of kinds) {
      if (kind[source] === 0) continue;
      const odds = (probability * kind[source]) / cards;
      const next = kind.again ? left - 1 : 0;
      kind[source]--;
      if (kind.attack === null) draw(next, odds, key);
      else {
        attacks.push(kind.attack);
        // A pair has at most two cards of one attack, so this names the lot in any order.
        draw(next, odds, key + 3 ** kind.attack);
        attacks.pop();
      }
      kind[source]++;
    }
  };
  draw(cardLimit(view), 1, 0);
  return [...found.values()];
}
