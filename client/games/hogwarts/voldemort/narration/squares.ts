import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { RITUAL, WEAPONS } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { FAR_HORCRUX, horcruxOn } from "#shared/games/hogwarts/voldemort/horcruxes.ts";
import { isDeathEater, isHero, isWeapon } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { isSanctuary } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Pawn, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { lifeOn } from "#shared/games/hogwarts/voldemort/squares.ts";
import {
  DEPARTURES,
  fareFault,
  farSquareOf,
  vehicleTo,
} from "#shared/games/hogwarts/voldemort/trips.ts";
import { cardCount, objectName } from "../../core/names.ts";
import { statusWords } from "../words/status.ts";

const words = statusWords.of("squares");

/** The trips for a weapon that begin on a square. */
function fetchesFrom(view: View, id: SquareId, visitor?: Pawn): string[] {
  return WEAPONS.flatMap((token) => {
    const to = farSquareOf(view, token);
    if (!to || !DEPARTURES[vehicleTo(to)].includes(id)) return [];
    if (visitor && fareFault(view, visitor, to)) return [];
    return words.value.fetch(vehicleTo(to), objectName(token));
  });
}

/** What a square does for a pawn that stops on it or, without one, for anyone. */
export function explainSquare(view: View, id: SquareId, visitor?: Pawn): string[] {
  const { kind, draws, life } = square(id);
  const say = words.value;
  const cards = draws.filter((deck) => deck !== "book");
  const gained = visitor ? lifeOn(visitor, id) : life;
  const horcrux = !visitor || isHero(visitor.sheet) ? horcruxOn(view, id) : null;
  const armed = visitor?.tokens.some(isWeapon) ?? true;
  const floos = armed && visitor?.floo !== 0 && view.horcruxes.includes(FAR_HORCRUX);
  const ready = RITUAL.every((token) => visitor?.tokens.includes(token) ?? true);
  const said = [
    horcrux && (armed ? say.strike(objectName(horcrux)) : say.unarmed),
    cards.length > 0 && say.draw(cardCount(cards)),
    gained > 0 && say.gain(gained),
    kind === "common-room" && !(visitor && isDeathEater(visitor.sheet)) && say.either,
    kind === "tower" && floos && say.floo,
    kind === "pitch" && ready && say.ritual,
    ...fetchesFrom(view, id, visitor),
    isSanctuary(view, id) && say.safe,
  ].filter((sentence) => typeof sentence === "string");
  return said.length > 0 || visitor ? said : [say.nothing];
}
