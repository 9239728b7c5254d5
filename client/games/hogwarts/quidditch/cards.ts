import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import {
  type Distance,
  QUIDDITCH_CARDS,
  type QuidditchCard,
} from "#shared/games/hogwarts/quidditch/content/cards.ts";
import type { Face } from "../core/faces.ts";
import { CARD_ICONS } from "./icons.ts";
import { CARD_NAMES } from "./narration/names.ts";

const words = translated(
  {
    ahead: (far: Distance) =>
      `Your seeker flies on ${far === "die" ? "by one die" : count(far, "square")}.`,
    back: (far: Distance) =>
      `The other seeker falls back ${far === "die" ? "by one die" : count(far, "square")}.`,
  },
  {
    ahead: (far) =>
      fr`Votre attrapeur avance ${far === "die" ? "d’un dé" : `de ${count(far, "case")}`}.`,
    back: (far) =>
      fr`L'autre attrapeur recule ${far === "die" ? "d’un dé" : `de ${count(far, "case")}`}.`,
  },
);

export function quidditchFace(card: QuidditchCard): Face {
  const { ahead, back } = QUIDDITCH_CARDS[card];
  const figure = (sign: string, far?: Distance): string =>
    far ? sign + (far === "die" ? "?" : far) : "";
  return {
    id: card,
    deck: "quidditch",
    shape: CARD_ICONS[card],
    name: CARD_NAMES.value[card],
    text: [ahead && words.value.ahead(ahead), back && words.value.back(back)]
      .filter(Boolean)
      .join(" "),
    figure: figure("+", ahead) || figure("−", back),
  };
}
