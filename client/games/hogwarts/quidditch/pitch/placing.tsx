import type { JSX } from "preact";
import { freeSquares } from "#shared/games/hogwarts/quidditch/line-up.ts";
import { keeperOf, type Piece } from "#shared/games/hogwarts/quidditch/match.ts";
import type { Side, Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { squareLabel } from "../narration/names.ts";
import { boardWords } from "../words/board.ts";
import type { Layout } from "./layout.ts";
import { OwnPlayer, Spot } from "./marks.tsx";

const placeOn = boardWords.of("placing");

interface PlacingProps {
  layout: Layout;
  side: Side;
  /** The line-up so far, which is sent only when the side is ready. */
  squares: Square[];
  onChange(squares: Square[]): void;
  selected: Piece | null;
  select(piece: Piece): void;
}

/** Before the toss: a tap on a player lights the squares on which it may start. */
export function Placing(props: PlacingProps): JSX.Element {
  const { layout, side, squares, onChange, selected, select } = props;
  const first = keeperOf(side);
  return (
    <>
      {squares.map((square, rank) => (
        <OwnPlayer
          key={rank}
          layout={layout}
          piece={first + rank}
          square={square}
          selected={selected}
          select={select}
        />
      ))}
      {selected !== null &&
        freeSquares(squares, selected).map((to) => (
          <Spot
            key={to}
            layout={layout}
            piece={selected}
            to={to}
            label={placeOn.value(squareLabel(to))}
            look="place"
            press={() => onChange(squares.with(selected - first, to))}
          >
            <circle r="17" />
          </Spot>
        ))}
    </>
  );
}
