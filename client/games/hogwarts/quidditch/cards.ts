import {
  type Distance,
  QUIDDITCH_CARDS,
  type QuidditchCard,
} from "#shared/games/hogwarts/quidditch/content/cards.ts";
import type { Face } from "../core/faces.ts";
import { CARD_NAMES } from "./narration/names.ts";
import { boardWords } from "./words/board.ts";

const words = boardWords.of("cards");

export function quidditchFace(card: QuidditchCard): Face {
  const { ahead, back } = QUIDDITCH_CARDS[card];
  const figure = (sign: string, far?: Distance): string =>
    far ? sign + (far === "die" ? "?" : far) : "";
  const far = ahead ?? back;
  return {
    id: card,
    deck: "quidditch",
    picture: `race-${card}`,
    name: CARD_NAMES.value[card],
    text: [ahead && words.value.ahead(ahead), back && words.value.back(back)]
      .filter(Boolean)
      .join(" "),
    figure: figure("+", ahead) || figure("−", back),
    ...(typeof far === "number" && { pips: far }),
  };
}
