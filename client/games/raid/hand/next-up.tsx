import type { JSX } from "preact";
import { activeSpot, cardAt, ownerOf, pokemonAt } from "#shared/games/raid/pairs.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import { named } from "../narration/names.ts";
import { Portrait, printedDamage, typeStyle } from "../pieces/card-face.tsx";
import { words } from "./words.ts";

/** The player's pair whose turn comes soonest, once it has cards. */
function nextPair(view: View): number | undefined {
  const { phase, pairs, you } = view;
  const own = [...pairs.keys()].filter(
    (pair) => ownerOf(view, pair) === you && pairs[pair]?.pokemon[0]?.card,
  );
  return own.find((pair) => phase.name === "attack" && pair >= phase.pair) ?? own[0];
}

/** While others play, a player's Active Pokémon and its attacks stay in sight. */
export function NextUp({ view }: { view: View }): JSX.Element | null {
  const pair = view.players > 1 ? nextPair(view) : undefined;
  if (pair === undefined) return null;
  const spot = activeSpot(view, pair);
  const { card } = pokemonAt(view, spot);
  const { name, attacks } = cardAt(view, spot);
  return (
    <div class="raid-next-up" style={typeStyle(card)}>
      <Portrait card={card} />
      <b>{words.value.yours(named(name))}</b>
      <ul>
        {attacks.map((attack) => (
          <li key={attack}>
            {named(attack.name)} <b>{printedDamage(attack)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
