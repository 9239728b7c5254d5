import type { Card } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { namesWords } from "../words/names.ts";
import { cardLines, grammar } from "./card-text.ts";
import { said } from "./names.ts";

export const cardWords = namesWords.of("cards");

/** All of a card's rules text, as one run of sentences. */
export function rulesOf(card: Card): string {
  const triggers = grammar.value.triggers;
  return cardLines(card)
    .map(({ trigger, text }) => (trigger ? cardWords.value.line(triggers[trigger], text) : text))
    .join(" ");
}

/** A card as a screen reader should say it. */
export function spokenCard({ set }: Catalogue, card: Card): string {
  const words = cardWords.value;
  const kind =
    card.type === "fighter"
      ? [
          words.figures(card.attack, card.hp),
          card.multicolour ? words.multicolour : words.monocolour,
        ]
      : [words.timings[card.timing]];
  const clan = said(set.clans[card.clan]?.name ?? card.clan);
  return `${[said(card.name), words.cost(card.cost), ...kind, clan].join(", ")}. ${rulesOf(card)}`.trim();
}
