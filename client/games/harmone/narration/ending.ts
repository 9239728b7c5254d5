import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { other } from "#shared/games/harmone/field.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { statusWords } from "./status.ts";

const endingWords = translated(
  {
    endings: {
      victories: "Three fighters reached the enemy bases.",
      exhausted: "Neither player could act any more, so Victory cards were counted.",
      stalled: "Nothing happened for 20 turns, so Victory cards were counted.",
      turn_limit: "After 300 turns, Victory cards were counted.",
    },
    resigned: (name: string) => `${name} resigned.`,
    victories: (cards: number) => count(cards, "Victory card"),
    turns: "Turns played",
  },
  {
    endings: {
      victories: "Trois combattants ont atteint les bases adverses.",
      exhausted: "Plus personne ne pouvait agir : on a compté les cartes Victoire.",
      stalled: "Rien ne s'est passé pendant 20 tours : on a compté les cartes Victoire.",
      turn_limit: "Après 300 tours, on a compté les cartes Victoire.",
    },
    resigned: (name) => fr`${name} a abandonné.`,
    victories: (cards) => count(cards, "carte Victoire", "cartes Victoire"),
    turns: "Tours joués",
  },
);

export function ending({ view, names }: Scene<Harmone>, { reason, winners }: Outcome): Ending {
  const words = endingWords.value;
  const endings: Record<string, string> = words.endings;
  const scores = view.sides.map(({ victories }, seat) => ({
    label: at(names, seat),
    value: words.victories(victories.length),
  }));
  return {
    why:
      reason === "resigned"
        ? words.resigned(at(names, other(at(winners, 0))))
        : (endings[reason] ?? statusWords.value.over),
    lines: [...scores, { label: words.turns, value: String(view.turns) }],
  };
}
