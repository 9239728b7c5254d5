import type { JSX } from "preact";
import { at } from "#shared/engine/list.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { deckFaults } from "#shared/games/harmone/decks.ts";
import { clanStyle } from "../cards/looks.ts";
import { Emblem, Picture } from "../cards/picture.tsx";
import { deckWords } from "../narration/decks.ts";
import { said } from "../narration/names.ts";
import type { Draft } from "./builder.tsx";
import { savedDecks } from "./saved-decks.ts";
import "./shelf.css";

export interface Box extends Draft {
  /** Unique on the shelf. */
  key: string;
  starter: string | null;
}

export const keyOfSaved = (id: number): string => `saved ${id}`;
export const emptyDraft = (): Draft => ({ id: null, name: deckWords.value.unnamed, cards: [] });

/** The player's own decks, then the starters. */
export function boxesOf(catalogue: Catalogue): Box[] {
  const saved = savedDecks(catalogue).map(({ id, name, cards }) => ({
    key: keyOfSaved(id),
    id,
    starter: null,
    name: name.trim() || deckWords.value.unnamed,
    cards,
  }));
  const starters = Object.entries(catalogue.set.starters).map(([key, { name, cards }]) => ({
    key,
    id: null,
    starter: key,
    name: said(name),
    cards,
  }));
  return [...saved, ...starters];
}

export function clansOf({ cards }: Catalogue, deck: Draft): string[] {
  return [...new Set(deck.cards.flatMap((id) => cards.get(id)?.clan ?? []))];
}

/** The deck's mightiest card of one of its clans, which is shown on its box. */
function championOf({ cards }: Catalogue, deck: Draft, clan: string): CardId {
  const might = (id: CardId): number => {
    const card = cards.get(id);
    return card?.type === "fighter" ? card.attack + card.hp : 0;
  };
  const own = deck.cards.filter((id) => cards.get(id)?.clan === clan);
  return at(
    own.sort((a, b) => might(b) - might(a)),
    0,
  );
}

interface ShelfProps {
  catalogue: Catalogue;
  boxes: Box[];
  chosen?: Box;
  onPick(box: Box): void;
}

export function Shelf({ catalogue, boxes, chosen, onPick }: ShelfProps): JSX.Element {
  const { set, cards } = catalogue;
  const words = deckWords.value;
  const label = (box: Box): string => {
    if (box.starter) return words.starter;
    return deckFaults(box.cards, cards).length > 0 ? words.unfinished : words.yours;
  };
  return (
    <div class="harmone-shelf">
      {boxes.map((box) => (
        <button
          key={box.key}
          type="button"
          class="harmone-bare"
          data-starter={box.starter}
          aria-pressed={chosen && box.key === chosen.key}
          onClick={() => onPick(box)}
        >
          <span class="lid">
            {clansOf(catalogue, box).map((clan) => (
              <span key={clan} class="harmone-box" style={clanStyle(set, clan)}>
                <Picture set={set} id={championOf(catalogue, box, clan)} />
                <Emblem set={set} clan={clan} />
              </span>
            ))}
          </span>
          <b>{box.name}</b> <small>{label(box)}</small>
        </button>
      ))}
    </div>
  );
}
