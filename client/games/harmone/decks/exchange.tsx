import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { ShareLink } from "#client/ui/share.tsx";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import { deckWords } from "../narration/decks.ts";
import { deckFromText, deckToFragment, deckToText, type NamedDeck } from "./deck-list.ts";

interface ExchangeProps {
  catalogue: Catalogue;
  deck: NamedDeck;
  onRead(deck: NamedDeck): void;
  onClose(): void;
}

/** A deck as a link, which only our own cards can be, and as a list that can be pasted over. */
export function Exchange({ catalogue, deck, onRead, onClose }: ExchangeProps): JSX.Element {
  const words = deckWords.value;
  const [text, setText] = useState(() => deckToText(deck, catalogue.cards));
  const [problem, setProblem] = useState<string | null>(null);
  const read = (): void => {
    const { deck: typed, unread } = deckFromText(text, catalogue.cards);
    if (unread.length > 0) setProblem(words.unread(unread.slice(0, 10).join(" · ")));
    else if (typed.cards.length === 0) setProblem(words.noCards);
    else {
      onRead({ name: typed.name || deck.name, cards: typed.cards });
      onClose();
    }
  };
  return (
    <Dialog title={words.share} onClose={onClose} class="harmone-exchange">
      {catalogue.set === HOUSE_SET && (
        <div class="field">
          <span class="field-label">{words.link}</span>
          <ShareLink
            label={words.link}
            url={new URL(`/harmone/decks${deckToFragment(deck)}`, location.href).href}
          />
        </div>
      )}
      <label class="field">
        <span class="field-label">{words.list}</span>
        <textarea
          class="input"
          rows={10}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p role="alert">{problem}</p>
      <Button kind="primary" onClick={read}>
        {words.read}
      </Button>
    </Dialog>
  );
}
