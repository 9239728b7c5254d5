import type { JSX } from "preact";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Move } from "#shared/games/harmone/move.ts";
import type { PlainView } from "#shared/games/harmone/shapes.ts";
import { CardFace } from "../cards/card-face.tsx";
import { boardWords } from "../narration/board.ts";
import { movesOfCard } from "./marks.ts";
import "./hand.css";

interface HandProps {
  view: PlainView;
  moves: Move[];
  selected: CardId | null;
  onCard(card: CardId): void;
}

export function Hand({ view, moves, selected, onCard }: HandProps): JSX.Element {
  const catalogue = catalogueOf(view.options);
  return (
    <section class="harmone-hand" aria-label={boardWords.value.hand}>
      {view.hand.map((card) => (
        <button
          key={card}
          type="button"
          class={`harmone-bare ${movesOfCard(moves, card).length > 0 ? "lit" : ""}`}
          data-held={card}
          aria-pressed={card === selected}
          onClick={() => onCard(card)}
        >
          <CardFace catalogue={catalogue} id={card} />
        </button>
      ))}
    </section>
  );
}
