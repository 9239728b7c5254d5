import type { JSX } from "preact";
import { useDraft } from "#client/tabletop/draft.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Tabletop } from "#client/tabletop/tabletop.tsx";
import { Button } from "#client/ui/button.tsx";
import { equal } from "#shared/engine/json.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { other } from "#shared/games/harmone/field.ts";
import type { Move } from "#shared/games/harmone/move.ts";
import type { Harmone, PlainView } from "#shared/games/harmone/shapes.ts";
import { Field } from "./board/field.tsx";
import { Held } from "./board/hand.tsx";
import { type Mark, marksOf, type Selection, selectedFighter } from "./board/marks.ts";
import { Overlay } from "./board/overlay.tsx";
import { usePassing } from "./board/passing.tsx";
import { Reading } from "./board/reading.tsx";
import { nearSeat } from "./board/spots.ts";
import { Strip } from "./board/strip.tsx";
import { CardGrid } from "./cards/card-face.tsx";
import { DeckPicker } from "./decks/picker.tsx";
import { boardWords } from "./narration/board.ts";
import { refusals } from "./narration/refusals.ts";
import "./board.css";

function useSelection(view: PlainView): [Selection | null, (selection: Selection | null) => void] {
  const [selection, select] = useDraft<Selection | null>(null, [
    view.you,
    view.turns,
    view.phase.type,
  ]);
  const exists =
    selection?.type === "hand"
      ? view.hand.includes(selection.card)
      : selectedFighter(view, selection);
  return [exists ? selection : null, select];
}

function Duel(given: BoardProps<Harmone>): JSX.Element {
  const { view, moves } = given;
  const words = boardWords.value;
  const [selection, select] = useSelection(view);
  const near = nearSeat(view);
  const marks = marksOf(view, moves, selection);
  usePassing(given);

  const play = (move: Move): void => {
    select(null);
    given.play(move);
  };
  const props = { ...given, play };

  const pick = (next: Selection): void => select(equal(next, selection) ? null : next);
  const follow = (mark: Mark): void => {
    if (mark.moves.length === 0 && selection?.type === "hand")
      select({ ...selection, base: mark.square });
    for (const move of mark.moves) play(move);
  };
  const closing = moves.find(({ type }) => type === "end" || type === "pass");
  const field = (
    <Field
      {...props}
      selected={selectedFighter(view, selection)}
      marks={marks}
      onFighter={({ seat, card }) => pick({ type: "fighter", seat, card })}
      onLift={({ seat, card }) => select({ type: "fighter", seat, card })}
      onMark={follow}
    >
      <Overlay {...props} />
    </Field>
  );
  const hand = (
    <>
      <Reading {...props} selection={selection} marks={marks} />
      {view.you !== null && (
        <Held
          {...{ view, moves, play }}
          selected={selection?.type === "hand" ? selection.card : null}
          onPress={(card) => pick({ type: "hand", card, base: null })}
          onLift={(card) => select({ type: "hand", card, base: null })}
        />
      )}
    </>
  );
  const own = (
    <Strip {...props} seat={near}>
      {view.you !== null && (
        <Button
          kind={closing?.type === "pass" ? "primary" : "plain"}
          whyNot={!closing && refusals.value.wrong_phase}
          onClick={() => closing && play(closing)}
        >
          {view.phase.type === "reaction" && view.active !== near ? words.pass : words.end}
        </Button>
      )}
    </Strip>
  );
  return (
    <Tabletop
      class="harmone-duel"
      figures={<Strip {...props} seat={other(near)} />}
      board={field}
      hand={hand}
      actions={own}
    />
  );
}

function Waiting({ view }: { view: PlainView }): JSX.Element {
  const catalogue = catalogueOf(view.options);
  return (
    <div class="harmone-picker" data-roams>
      <p class="waiting">{boardWords.value.waiting}</p>
      <CardGrid catalogue={catalogue} ids={view.list} />
    </div>
  );
}

export function Board(props: BoardProps<Harmone>): JSX.Element {
  const { view, moves, play } = props;
  return (
    <div class="harmone">
      {view.phase.type !== "decks" ? (
        <Duel {...props} />
      ) : moves.length > 0 ? (
        <DeckPicker key={view.you} catalogue={catalogueOf(view.options)} play={play} />
      ) : (
        <Waiting view={view} />
      )}
    </div>
  );
}
