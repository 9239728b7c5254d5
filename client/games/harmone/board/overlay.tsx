import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { piece } from "#client/tabletop/motion.ts";
import { Button } from "#client/ui/button.tsx";
import { initialOf, seatColour } from "#client/ui/seat-badge.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { CardFace } from "../cards/card-face.tsx";
import { Sign } from "../cards/sign.tsx";
import { boardWords } from "../narration/board.ts";
import { keyOf } from "./spots.ts";
import "./overlay.css";

/** Null for an event that a fighter or a strip shows. */
function captionOf(event: Event, you: Seat | null): string | null {
  const words = boardWords.value;
  switch (event.type) {
    case "played":
    case "discarded":
    case "recovered":
      return words.shown[event.type];
    case "parried":
      return words.parried(event.amount);
    default:
      return event.type === "turn" && event.seat === you ? words.yourTurn : null;
  }
}

/** What is shown over the middle of the field: the toss, a card being shown, a turn that begins. */
export function Overlay({
  view,
  names,
  you,
  moves,
  play,
  event,
  beat,
}: BoardProps<Harmone>): JSX.Element | null {
  if (view.phase.type === "toss") {
    return (
      <div class="harmone-overlay">
        <span class="coin" aria-hidden="true">
          {initialOf(at(names, view.active))}
        </span>
        <div class="actions">
          {moves
            .filter((move) => move.type === "begin")
            .map((move) => (
              <Button
                key={move.first}
                kind={move.first ? "primary" : "plain"}
                class={move.first ? "go-first" : "go-second"}
                onClick={() => play(move)}
              >
                {move.first ? boardWords.value.first : boardWords.value.second}
              </Button>
            ))}
        </div>
      </div>
    );
  }
  const caption = event && captionOf(event, you);
  if (!event || !caption) return null;
  return (
    <div key={beat} class="harmone-overlay" aria-hidden="true">
      {"card" in event && event.card && (
        <span {...piece(keyOf(event), "shown", `hand ${event.seat}`)}>
          <CardFace catalogue={catalogueOf(view.options)} id={event.card} />
        </span>
      )}
      <span class="herald" style={{ "--seat": seatColour(event.seat) }}>
        {event.type === "parried" && <Sign name="shield" />} {caption}
      </span>
    </div>
  );
}
