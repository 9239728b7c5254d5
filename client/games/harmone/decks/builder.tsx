import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { TextField, Toggle } from "#client/ui/fields.tsx";
import { toast } from "#client/ui/toast.tsx";
import type { CardId } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { deckFaults } from "#shared/games/harmone/decks.ts";
import { CardFace } from "../cards/card-face.tsx";
import { Filters, filtered, NO_FILTER } from "../cards/filters.tsx";
import { deckWords } from "../narration/decks.ts";
import { LONGEST_DRAFT, LONGEST_NAME, type NamedDeck } from "./deck-list.ts";
import { Exchange } from "./exchange.tsx";
import { deleteDeck, isStorageBlocked, saveDeck } from "./saved-decks.ts";
import { Summary } from "./summary.tsx";
import "./builder.css";

/** `id` is null until the deck is first changed, and so saved. */
export interface Draft extends NamedDeck {
  id: number | null;
}

interface BuilderProps {
  catalogue: Catalogue;
  start: Draft;
  /** With the id under which the deck is saved, if it is. */
  onDone(id: number | null): void;
}

export function Builder({ catalogue, start, onDone }: BuilderProps): JSX.Element {
  const words = deckWords.value;
  const [draft, setDraft] = useState(start);
  const [filter, setFilter] = useState(NO_FILTER);
  // While only the deck is shown, a card taken out stays in sight, so that a slip can be undone.
  const [takenOut, setTakenOut] = useState<CardId[] | null>(start.cards.length > 0 ? [] : null);
  const [exchanging, setExchanging] = useState(false);
  const [doomed, setDoomed] = useState(false);
  const { name, cards, id } = draft;

  const change = (deck: NamedDeck): void =>
    setDraft({ ...deck, id: saveDeck(catalogue, deck, id) });
  const toggle = (card: CardId): void => {
    if (cards.includes(card)) {
      change({ name, cards: cards.toSpliced(cards.lastIndexOf(card), 1) });
      setTakenOut(takenOut && [...takenOut, card]);
    } else if (cards.length >= LONGEST_DRAFT) toast(words.tooLong);
    else change({ name, cards: [...cards, card] });
  };
  const remove = (saved: number): void => {
    setDoomed(true);
    if (!doomed) return;
    deleteDeck(saved);
    onDone(null);
  };

  const known = cards.filter((card) => catalogue.cards.has(card));
  const culprits = deckFaults(cards, catalogue.cards).flatMap((fault) => fault.cards);
  const shown = filtered(catalogue, filter).filter(
    (card) => !takenOut || takenOut.includes(card) || cards.includes(card),
  );
  return (
    <div class="harmone-builder">
      <div class="heading">
        <TextField
          label={words.name}
          value={name}
          maxLength={LONGEST_NAME}
          onChange={(typed) => change({ name: typed, cards })}
        />
        <div class="actions">
          <Button onClick={() => setExchanging(true)}>{words.share}</Button>
          {id !== null && (
            <Button onClick={() => remove(id)}>{doomed ? words.removeSure : words.remove}</Button>
          )}
        </div>
        <p class="hint">
          {words.howTo} {isStorageBlocked() ? words.blocked : words.saved}
        </p>
      </div>
      <Summary catalogue={catalogue} list={cards}>
        {known.length < cards.length && (
          <Button onClick={() => change({ name, cards: known })}>{words.dropUnknown}</Button>
        )}
        <Button kind="primary" onClick={() => onDone(id)}>
          {words.done}
        </Button>
      </Summary>
      <Filters catalogue={catalogue} filter={filter} matches={shown.length} onChange={setFilter} />
      <Toggle
        label={words.onlyMine}
        value={takenOut !== null}
        onChange={(only) => setTakenOut(only ? [] : null)}
      />
      <div class="harmone-grid">
        {shown.map((card) => (
          <button
            key={card}
            type="button"
            class={`harmone-bare pick ${culprits.includes(card) ? "culprit" : ""}`}
            aria-pressed={cards.includes(card)}
            onClick={() => toggle(card)}
          >
            <CardFace catalogue={catalogue} id={card} />
          </button>
        ))}
      </div>
      {exchanging && (
        <Exchange
          catalogue={catalogue}
          deck={draft}
          onRead={change}
          onClose={() => setExchanging(false)}
        />
      )}
    </div>
  );
}
