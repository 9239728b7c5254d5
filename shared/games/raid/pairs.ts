import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { type CardRef, printed } from "./content/cards.ts";
import { type Card, withoutText } from "./effects/card.ts";
import type { Mark } from "./effects/marks.ts";
import type { Fight, Pair, Pokemon, PublicState, Spot } from "./shapes.ts";

export const SPOTS: readonly Spot[] = [0, 1, 2, 3].flatMap((pair) => [
  { pair, slot: 0 },
  { pair, slot: 1 },
]);

/** The pairs are dealt round the seats, so that with three players the first has two. */
export function ownerOf({ players }: Pick<PublicState, "players">, pair: number): Seat {
  return pair % players;
}

export function freshPokemon(card: CardRef | null): Pokemon {
  return { card, damage: 0, status: "fit" };
}

export function pokemonAt({ pairs }: Fight, { pair, slot }: Spot): Pokemon {
  return at(at(pairs, pair).pokemon, slot);
}

export function activeSpot({ pairs }: Fight, pair: number): Spot {
  return { pair, slot: at(pairs, pair).active };
}

export function partnerSpot({ pair, slot }: Spot): Spot {
  return { pair, slot: 1 - slot };
}

export function isFit(fight: Fight, spot: Spot): boolean {
  return pokemonAt(fight, spot).status === "fit";
}

/** A pair's marks lie on its Active Pokémon. */
export function marksOn({ pairs }: Fight, { pair, slot }: Spot): Mark[] {
  const { active, marks } = at(pairs, pair);
  return active === slot ? marks : [];
}

/** A Pokémon's card as this table plays it. In light mode there is none to ask for. */
export function cardAt(fight: PublicState, spot: Spot): Card {
  const { card } = pokemonAt(fight, spot);
  if (card === null) throw new RangeError("No card is known in light mode");
  return fight.options.ignoreText ? withoutText(printed(card)) : printed(card);
}

/** The card of the pair's other Pokémon, unless it is knocked out. */
export function partnerCard(fight: PublicState, spot: Spot): Card | null {
  const partner = partnerSpot(spot);
  return isFit(fight, partner) ? cardAt(fight, partner) : null;
}

/** A pair that has cheered does nothing else this turn. */
export function canAct({ pokemon, active }: Pair): boolean {
  return at(pokemon, active).status === "fit" && at(pokemon, 1 - active).status !== "cheered";
}

/** The HP that each Pokémon of a pair has left, by slot: none once it is knocked out. */
export function hpLeft(fight: PublicState, pair: number): number[] {
  return [0, 1].map((slot) => {
    const spot = { pair, slot };
    return isFit(fight, spot) ? cardAt(fight, spot).hp - pokemonAt(fight, spot).damage : 0;
  });
}
