import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { source } from "#client/tabletop/motion.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import { seatColour } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { VICTORIES_TO_WIN } from "#shared/games/harmone/ending.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { ACTIONS } from "#shared/games/harmone/turns.ts";
import { CardGrid } from "../cards/card-face.tsx";
import { Sign } from "../cards/sign.tsx";
import { boardWords } from "../narration/board.ts";
import { nearSeat } from "./spots.ts";
import "./strip.css";

interface StripProps extends BoardProps<Harmone> {
  seat: Seat;
  children?: ComponentChildren;
}

/** One player's side of the table: actions, Victory cards, deck and discards. */
export function Strip({
  view,
  names,
  seat,
  moves,
  play,
  event,
  beat,
  children,
}: StripProps): JSX.Element {
  const words = boardWords.value;
  const [opened, setOpened] = useState<"discards" | "victories" | null>(null);
  const side = at(view.sides, seat);
  const name = at(names, seat);
  const own = seat === view.you;
  const active = view.active === seat && view.phase.type !== "toss";
  const draw = own && moves.find(({ type }) => type === "draw");
  const recounted = event?.type === "actions" && event.seat === seat;
  return (
    <div
      class={`harmone-strip ${seat === nearSeat(view) ? "near" : "far"} ${active ? "active" : ""}`}
      style={{ "--seat": seatColour(seat) }}
    >
      <div class="who">
        <b>{name}</b>
        <span
          key={recounted ? beat : 0}
          class={recounted ? "harmone-pips recounted" : "harmone-pips"}
          role="img"
          aria-label={active ? words.actions(side.actions) : words.nextActions(side.actions)}
        >
          {range(Math.max(ACTIONS, side.actions)).map((pip) => (
            <i key={pip} class={pip < side.actions ? "" : "spent"} />
          ))}
        </span>
      </div>
      <button
        type="button"
        class="harmone-bare trophies"
        aria-label={words.victories(name, side.victories.length)}
        onClick={() => setOpened("victories")}
      >
        {range(VICTORIES_TO_WIN).map((index) => (
          <Sign
            key={index}
            name="laurelsTrophy"
            class={index < side.victories.length ? "won" : ""}
          />
        ))}
      </button>
      {!own && (
        <span
          class="pile fan"
          role="img"
          aria-label={words.held(side.hand)}
          {...source(`hand ${seat}`)}
        >
          {side.hand}
        </span>
      )}
      <button
        type="button"
        class="harmone-bare pile discards"
        aria-label={words.discards(name, side.discards.length)}
        onClick={() => setOpened("discards")}
      >
        <Sign name="brokenSkull" />
        {side.discards.length}
      </button>
      <button
        type="button"
        class={`harmone-bare pile deck ${draw ? "lit" : ""}`}
        {...source(`deck ${seat}`)}
        aria-label={draw ? words.draw(side.deck) : words.deck(side.deck)}
        aria-disabled={!draw || undefined}
        onClick={() => draw && play(draw)}
      >
        {draw ? <small>{words.drawShort}</small> : <Sign name="cardDraw" />}
        {side.deck}
      </button>
      {children}
      {opened && (
        <Dialog
          title={words[opened](name, side[opened].length)}
          size="wide"
          onClose={() => setOpened(null)}
        >
          {side[opened].length === 0 && <p>{words.nothing}</p>}
          <CardGrid catalogue={catalogueOf(view.options)} ids={side[opened].toReversed()} />
        </Dialog>
      )}
    </div>
  );
}
