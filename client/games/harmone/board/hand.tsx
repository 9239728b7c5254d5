import type { JSX } from "preact";
import { Hand } from "#client/tabletop/card.tsx";
import { piece } from "#client/tabletop/motion.ts";
import type { CardId } from "#shared/games/harmone/cards.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Move } from "#shared/games/harmone/move.ts";
import type { PlainView } from "#shared/games/harmone/shapes.ts";
import { TableCard } from "../cards/card-face.tsx";
import { boardWords } from "../narration/board.ts";
import { movesOfCard } from "./marks.ts";
import { keyOf, nearSeat } from "./spots.ts";

interface HeldProps {
  view: PlainView;
  moves: Move[];
  selected: CardId | null;
  onPress(card: CardId): void;
  onLift(card: CardId): void;
  play(move: Move): void;
}

export function Held({ view, moves, selected, onPress, onLift, play }: HeldProps): JSX.Element {
  const catalogue = catalogueOf(view.options);
  const seat = nearSeat(view);
  const cards = view.hand.map((card) => {
    const [move] = movesOfCard(moves, card);
    const isAimless = move?.type === "play" && move.target === undefined;
    return (
      <TableCard
        key={card}
        catalogue={catalogue}
        id={card}
        travels={piece(keyOf({ seat, card }), "hand", `deck ${seat}`)}
        lit={move !== undefined}
        picked={card === selected}
        onPress={() => onPress(card)}
        onLift={move && (() => onLift(card))}
        onPlay={isAimless ? () => play(move) : undefined}
      />
    );
  });
  return (
    <Hand label={boardWords.value.hand} class="harmone-hand">
      {cards}
    </Hand>
  );
}
