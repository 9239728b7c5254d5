import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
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
  type Vehicle,
  vehicleTo,
} from "#shared/games/hogwarts/voldemort/trips.ts";
import { cardCount, objectName } from "../../core/names.ts";

const words = translated(
  {
    draw: (cards: string) => `Draw ${cards}.`,
    gain: (life: number) => `Gain ${life} life.`,
    either: "Draw a spell or a potion.",
    strike: (horcrux: string) => `Horcrux to destroy: ${horcrux}.`,
    unarmed: "A Horcrux, but it takes the fang or the sword.",
    floo: "Floo powder leads from here to the locket.",
    fetch: (by: Vehicle, weapon: string) =>
      `${by === "floo" ? "Floo powder" : "A Portkey"} leads from here to a weapon: ${weapon}.`,
    ritual: "With his four tokens, Pettigrew brings Voldemort back from here.",
    safe: "Nobody fights here.",
    nothing: "Nothing happens here.",
  },
  {
    draw: (cards) => `Piochez ${cards}.`,
    gain: (life) => `Gagnez ${life} PV.`,
    either: "Piochez un sortilège ou une potion.",
    strike: (horcrux) => fr`Horcruxe à détruire : ${horcrux}.`,
    unarmed: "Un Horcruxe, mais il faut le crochet ou l'épée.",
    floo: "D'ici, la poudre de cheminette mène au médaillon.",
    fetch: (by, weapon) =>
      fr`D'ici, ${by === "floo" ? "la poudre de cheminette" : "un Portoloin"} mène à une arme : ${weapon}.`,
    ritual: "Avec ses quatre jetons, Pettigrow ramène Voldemort depuis ici.",
    safe: "On ne se bat pas ici.",
    nothing: "Il ne se passe rien ici.",
  },
);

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
