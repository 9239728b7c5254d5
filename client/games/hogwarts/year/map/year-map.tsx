import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { at } from "#shared/engine/list.ts";
import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { type MissionNumber, mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { pickerFor } from "#shared/games/hogwarts/year/fight/death-eaters.ts";
import { deckFor, needsOf, SOURCES } from "#shared/games/hogwarts/year/needs.ts";
import type { View, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { ownMissions, pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { InkMap, type InkMapProps } from "../../core/map/ink-map.tsx";
import { worthFraming } from "../../core/map/nearest.ts";
import type { MapPawn } from "../../core/map/pieces.tsx";
import { squareAddress } from "../../core/map/square-words.ts";
import { objectName, wizardName } from "../../core/names.ts";
import type { Decision } from "../decision.ts";
import { shortagesFor } from "../missions/lacks.ts";
import { explainSquare } from "../narration/squares.ts";
import { boardWords } from "../words/board.ts";
import { type Destination, hasHaul } from "./destinations.ts";

const UNKNOWN = boardWords.of("yearMap");
const PURPOSE = boardWords.of("purpose");
const DEATH_EATER_COLOUR = "#16121a";

/** `walker` is the seat whose pawn can be dragged. */
function pawnsOf({ view, names, you }: BoardProps<Year>, walker: number | null): MapPawn[] {
  const masked = pickerFor(view, view.turn) !== null;
  return [
    ...view.deathEaters.map(({ sheet, square }) => ({
      id: square,
      sheet: masked ? null : sheet,
      square,
      name: masked ? UNKNOWN.value : wizardName(sheet),
      colour: DEATH_EATER_COLOUR,
      dark: true,
    })),
    ...view.pupils.map(({ sheet, square }, seat) => ({
      id: `seat ${seat}`,
      sheet,
      square,
      name: at(names, seat),
      colour: seatColour(seat),
      active: seat === view.turn,
      own: seat === you,
      onLift: seat === walker ? () => {} : undefined,
    })),
  ];
}

function flagsOf(missions: MissionNumber[]): NonNullable<InkMapProps["flags"]> {
  return [...new Set(missions.map((number) => mission(number).place))].map((square) => ({
    square,
    text: missions.filter((number) => mission(number).place === square).join(" · "),
  }));
}

/** One mission's place and missing objects, the squares that give what else it lacks, and the pawn. */
function spotlightOn(view: View, number: MissionNumber): Partial<InkMapProps> {
  const you = view.you ?? 0;
  const { objects, cards } = needsOf(view, you, number);
  const lacking = cards.flatMap(({ card, requirement }) => (card ? [] : deckFor(requirement)));
  const { place } = mission(number);
  return {
    beacons: [place, ...objects.flatMap(({ held, square }) => (held || !square ? [] : square))],
    unveiled: [
      ...lacking.flatMap((deck) => SOURCES[deck]),
      ...shortagesFor(view, you, number).flatMap(({ squares }) => squares),
    ],
    home: pupilAt(view, you).square,
  };
}

/** The places of the missions that lack nothing, save the faraway ones: any tower leads there. */
function bearingsOf(view: View): SquareId[] {
  const { you } = view;
  if (you === null || view.pupils.length < view.seats) return [];
  return ownMissions(view)
    .filter((number) => needsOf(view, you, number).equipped)
    .map((number) => mission(number).place)
    .filter((place) => square(place).board !== "annex2");
}

function label({ to, found }: Destination, purpose?: MissionNumber): string {
  const serves = purpose ? [PURPOSE.value(purpose)] : [];
  return [squareAddress(to), ...found.map(objectName), ...serves].join(", ");
}

interface YearMapProps {
  board: BoardProps<Year>;
  decision: Decision;
  /** The mission whose needs are pointed out. */
  spotlight: MissionNumber | null;
}

export function YearMap({ board, decision, spotlight }: YearMapProps): JSX.Element {
  const { view, event } = board;
  const { destinations, purposes, chosen, move } = decision;
  const trail = useRef<SquareId[]>([]);
  if (event?.type === "walked") trail.current = [event.from, ...event.path];

  const walker = view.phase.type === "flee" ? view.phase.seat : view.turn;
  const here = view.pupils[walker]?.square ?? "start";
  const squares = destinations.map(({ to }) => to);
  const starred = [...purposes.keys()];
  const onFoot = destinations.every((each) => each.move.type === "walk");
  const missions = spotlight === null ? ownMissions(view) : [spotlight];
  const wanted = missions.flatMap((number) => mission(number).objects);
  return (
    <InkMap
      pawns={pawnsOf(board, destinations.some((each) => hasHaul(each.move)) ? walker : null)}
      objects={Object.entries(view.lying).flatMap(([square, objects]) =>
        objects.map((object) => ({ object, square, wanted: wanted.includes(object) })),
      )}
      flags={flagsOf(missions)}
      lit={destinations
        .filter(({ to }, index) => squares.indexOf(to) === index)
        .map((destination) => ({
          square: destination.to,
          label: label(destination, purposes.get(destination.to)),
          serves: purposes.has(destination.to),
        }))}
      chosen={chosen?.to}
      onPick={decision.pick}
      onDrop={decision.drop}
      route={move?.type === "walk" ? [here, ...move.path] : []}
      trail={trail.current}
      focus={
        event?.type === "put"
          ? [event.square]
          : onFoot
            ? [here, ...worthFraming(squares, starred)]
            : squares
      }
      home={board.moves.length > 0 && view.phase.type === "start" && onFoot ? here : null}
      bearings={board.moves.length > 0 && onFoot ? bearingsOf(view) : []}
      explain={(id) => explainSquare(id, view.options)}
      {...(spotlight !== null && spotlightOn(view, spotlight))}
    />
  );
}
