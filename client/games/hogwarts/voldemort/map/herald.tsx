import type { JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { range } from "#shared/engine/list.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { ordersOf, turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import type { Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { diceOf } from "#shared/games/hogwarts/voldemort/turn.ts";
import { CardFace } from "../../core/card.tsx";
import { Likeness } from "../../core/figure.tsx";
import { Showdown } from "../../core/showdown.tsx";
import { Proclamation } from "../../core/table.tsx";
import { ObjectToken } from "../../core/token.tsx";
import { DARK_DIE, faceOf } from "../faces.ts";
import { calendar, forecast } from "../narration/position.ts";
import { tell } from "../narration/story.ts";

const GRAND: readonly Event["type"][] = ["returned", "met", "fell"];

function Picture({ event }: { event: Event }): JSX.Element | null {
  switch (event.type) {
    case "drew":
    case "cast":
    case "forgot":
      return event.card && <CardFace face={faceOf(event.card)} size="full" />;
    case "struck":
      return (
        <span class={`v-opposed ${event.destroyed ? "shattered" : ""}`}>
          <Die value={event.dice[0]} motion="landing" />
          <ObjectToken object={event.horcrux} />
          <Die value={event.dice[1]} motion="landing" {...DARK_DIE} />
        </span>
      );
    case "fell":
      return <Showdown winners={[event.to]} loser={event.pawn} />;
    case "returned":
    case "met":
      return (
        <span class="v-opposed v-risen">
          {event.type === "met" && <Likeness who="harry" />}
          <Likeness who="voldemort" />
        </span>
      );
    default:
      return null;
  }
}

export function Herald({
  board,
  event,
}: {
  board: BoardProps<Return>;
  event: Event;
}): JSX.Element | null {
  if (event.type === "rolled" || event.type === "walked") return null;
  return (
    <Proclamation text={tell(event, board)} grand={GRAND.includes(event.type)}>
      <Picture event={event} />
    </Proclamation>
  );
}

/** The round, any countdown, how a meeting would go, and the dice of the next pawn to move. */
export function Plaque({
  board,
  pawn,
}: {
  board: BoardProps<Return>;
  pawn: string | null;
}): JSX.Element {
  const { view, pending, event } = board;
  const mover = event && "pawn" in event ? event.pawn : pawn;
  const order = ordersOf(view).find((each) => each.pawn === mover) ?? ordersOf(view)[0];
  const rolling =
    pending?.type === "roll" || pending?.type === "strike" || pending?.type === "floo";
  const dice = rolling ? range(diceOf(turnOf(view))).map(() => null) : order?.dice;
  const meeting = view.phase.type !== "over" && forecast(view);
  return (
    <div class="hw-plaque">
      <p>{calendar(view)}</p>
      {meeting && <p>{meeting}</p>}
      <span class="v-roll">
        {dice?.map((die, index) => (
          <Die key={`${index} ${die}`} value={die} motion={die ? "landing" : "rolling"} />
        ))}
      </span>
    </div>
  );
}
