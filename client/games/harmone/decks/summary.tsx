import type { ComponentChildren, JSX } from "preact";
import type { CardId } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { DECK_SIZE, deckFaults } from "#shared/games/harmone/decks.ts";
import { deckWords, faultText } from "../narration/decks.ts";

interface SummaryProps {
  catalogue: Catalogue;
  list: CardId[];
  children: ComponentChildren;
}

/** A deck's size, its cost curve and the rules that it breaks. */
export function Summary({ catalogue, list, children }: SummaryProps): JSX.Element {
  const words = deckWords.value;
  const cards = list.flatMap((id) => catalogue.cards.get(id) ?? []);
  const fighters = cards.filter(({ type }) => type === "fighter").length;
  const curve = [0, 1, 2, 3].map((cost) => cards.filter((card) => card.cost === cost).length);
  const faults = deckFaults(list, catalogue.cards);
  return (
    <div class="harmone-summary">
      <p class="size">
        <b>
          {list.length}/{DECK_SIZE}
        </b>
        {words.split(fighters, cards.length - fighters)}
      </p>
      <div
        class="curve"
        role="img"
        aria-label={`${words.curve}. ${curve.map((total, cost) => words.bar(cost, total)).join(", ")}`}
      >
        {curve.map((total, cost) => (
          <span key={cost} title={words.bar(cost, total)}>
            {total}
            <i style={{ "--share": total / Math.max(1, ...curve) }} />
            <b>{cost}</b>
          </span>
        ))}
      </div>
      <div class="actions">{children}</div>
      <div class="checks" role="status">
        {faults.length === 0 && <p class="legal">✓ {words.legal}</p>}
        {faults.map((fault) => (
          <p key={fault.rule}>{faultText(catalogue, fault, list.length)}</p>
        ))}
      </div>
    </div>
  );
}
