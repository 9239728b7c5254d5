import { language, translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import type { Card } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { cardLines, TRIGGER_NAMES } from "./card-text.ts";
import { said } from "./names.ts";

export const cardWords = translated(
  {
    timings: { turn: "Your turn", reaction: "Reaction", either: "Turn or reaction" },
    multicolour: "Multicolour",
    monocolour: "Monocolour",
    strategy: "Strategy",
    cost: (cost: number) => `cost ${cost}`,
    figures: (attack: number, hp: number) => `${attack} ATK, ${hp} HP`,
    line: (trigger: string, text: string) => `${trigger}: ${text}`,
  },
  {
    timings: { turn: "Votre tour", reaction: "Réaction", either: "Tour ou réaction" },
    multicolour: "Multicolore",
    monocolour: "Monocolore",
    strategy: "Stratégie",
    cost: (cost) => fr`coût ${cost}`,
    figures: (attack, hp) => fr`${attack} ATT, ${hp} PV`,
    line: (trigger, text) => fr`${trigger} : ${text}`,
  },
);

/** All of a card's rules text, as one run of sentences. */
export function rulesOf(card: Card): string {
  const triggers = TRIGGER_NAMES[language.value];
  return cardLines(card, language.value)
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
