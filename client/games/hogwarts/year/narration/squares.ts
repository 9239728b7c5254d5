import { translated } from "#client/ui/language.ts";
import { type SquareId, type SquareKind, square } from "#shared/games/hogwarts/core/map.ts";
import { LIFE_LIMIT, type Options } from "#shared/games/hogwarts/year/options.ts";
import { squareGifts } from "../../core/map/square-words.ts";

const EFFECTS = translated<Partial<Record<SquareKind, string>>>(
  {
    start: "Nobody fights here.",
    action: "Turn over an Action card.",
    event: "Turn over an Event, for everyone.",
    duel: "A duel, for three cards.",
    tower: "Floo powder works here.",
    classroom: "An exam, with the right book.",
    "common-room": "Draw any card, or offer a swap.",
    pitch: "Play Quidditch, or take a Portkey.",
  },
  {
    start: "On ne se bat pas ici.",
    action: "Retournez une carte Action.",
    event: "Retournez un Événement, pour tous.",
    duel: "Un duel, pour trois cartes.",
    tower: "La poudre de cheminette s'utilise ici.",
    classroom: "Un examen, avec le bon livre.",
    "common-room": "Piochez au choix, ou proposez un troc.",
    pitch: "Jouez au Quidditch, ou prenez un Portoloin.",
  },
);

const words = translated(
  {
    start: "Nobody meets a pawn that has not left it yet.",
    limit: `You go no higher than ${LIFE_LIMIT}.`,
  },
  {
    start: "On n'y croise pas un pion qui n'en est pas encore parti.",
    limit: `Sans dépasser ${LIFE_LIMIT}.`,
  },
);

/** What stopping on a square does in the school year. */
export function explainSquare(id: SquareId, { corrected, lifeLimit }: Options): string[] {
  const { kind, life } = square(id);
  const effect = kind === "start" && corrected ? words.value.start : EFFECTS.value[kind];
  return [
    ...squareGifts(id),
    ...(life > 0 && lifeLimit ? [words.value.limit] : []),
    ...(effect ? [effect] : []),
  ];
}
