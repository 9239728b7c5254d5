import type { JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import { Counter } from "#client/tabletop/figures.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Icon } from "#client/ui/icon.tsx";
import { at } from "#shared/engine/list.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import { GOALS, isAdult } from "#shared/games/hogwarts/year/options.ts";
import type { View, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt, teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { CardFace } from "../../core/card.tsx";
import type { Face } from "../../core/faces.ts";
import { Likeness } from "../../core/figure.tsx";
import { SIGNS } from "../../core/icons.ts";
import { Proclamation } from "../../core/table.tsx";
import { cardFace, fortuneFace, ownObjectFace, tokenFace } from "../hand/faces.ts";
import { tell } from "../narration/story.ts";
import { boardWords } from "../words/board.ts";

const words = boardWords.of("herald");

function facesOf(event: Event, view: View): Face[] {
  switch (event.type) {
    case "action":
    case "event":
      return [fortuneFace(event.card)];
    case "drew":
      return "cards" in event ? event.cards.map(cardFace) : [];
    case "discarded":
      return event.cards.map(cardFace);
    case "cast":
      return [cardFace(event.card)];
    case "stole":
      if (isObject(event.loot)) return [ownObjectFace(view, event.loot)];
      return event.card ? [cardFace(event.card)] : [];
    case "token":
      return [tokenFace(event.token)];
    case "exam":
      return [cardFace(event.book)];
    case "took":
    case "used":
      return [ownObjectFace(view, event.object)];
    default:
      return [];
  }
}

const GRAND: readonly Event["type"][] = ["accomplished", "fightEnded", "lastRound"];
const TOLD_BY_THE_MAP: readonly Event["type"][] = ["rolled", "walked", "ended"];

/** The event being shown, with its card if it has one. */
export function Herald({
  board,
  event,
}: {
  board: BoardProps<Year>;
  event: Event;
}): JSX.Element | null {
  const text = tell(event, board);
  if (text === null || TOLD_BY_THE_MAP.includes(event.type)) return null;
  const faces = facesOf(event, board.view);
  // What is picked up leaves the pawn in sight, and only two full cards fit side by side.
  const size = event.type === "took" || faces.length > 2 ? "small" : "full";
  return (
    <Proclamation text={text} grand={GRAND.includes(event.type)}>
      {event.type === "accomplished" && <Icon shape={SIGNS.points} class="hw-laurel" />}
      {event.type === "fightEnded" && (
        <div class="hw-victors">
          {event.winners.map((seat) => (
            <Likeness key={seat} who={pupilAt(board.view, seat).sheet} />
          ))}
        </div>
      )}
      {faces.length > 0 && (
        <div class="hw-spread">
          {faces.map((face, index) => (
            <CardFace key={index} face={face} size={size} />
          ))}
        </div>
      )}
    </Proclamation>
  );
}

/** The round, how near the viewer's team is to ending the year, and the dice of a move being watched. */
export function Plaque({ view, you, moves, pending }: BoardProps<Year>): JSX.Element {
  const { points, done, matches } = at(view.teams, teamOf(view, you ?? view.turn));
  const goal = GOALS[view.options.length];
  const rolled = view.phase.type === "walk" && moves.length === 0 ? view.phase.dice : [];
  const dice = pending?.type === "roll" ? [null, null] : rolled;
  return (
    <div class="hw-plaque">
      <p class="hw-stats">
        {view.lastRound ? (
          <b>{words.value.lastRound}</b>
        ) : (
          <span>{words.value.round(view.round)}</span>
        )}
        <Counter
          icon={SIGNS.points}
          label={words.value.points}
          value={`${points}/${goal.points + 1}`}
        />
        <Counter
          icon={SIGNS.mission}
          label={words.value.missions}
          value={`${done.length}/${goal.missions}`}
        />
        {isAdult(view.options) && (
          <Counter icon={SIGNS.pitch} label={words.value.matches} value={`${matches}/1`} />
        )}
      </p>
      {dice.map((die, index) => (
        <Die key={`${index} ${die}`} value={die} motion={die ? "landing" : "rolling"} />
      ))}
    </div>
  );
}
