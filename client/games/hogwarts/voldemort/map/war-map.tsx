import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { at } from "#shared/engine/list.ts";
import { distance, type SquareId } from "#shared/games/hogwarts/core/map.ts";
import { DEATH_EATER_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { HIDING_PLACES, TOKENS } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { type Quest, questOf } from "#shared/games/hogwarts/voldemort/needs.ts";
import { findPawn, isDeathEater, sideAt } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { activePawn } from "#shared/games/hogwarts/voldemort/turn.ts";
import { InkMap } from "../../core/map/ink-map.tsx";
import { worthFraming } from "../../core/map/nearest.ts";
import type { MapObject } from "../../core/map/pieces.tsx";
import { squareName } from "../../core/map/square-words.ts";
import { wizardName } from "../../core/names.ts";
import { explainSquare } from "../narration/squares.ts";
import { boardWords } from "../words/board.ts";
import { usefulEnds } from "./needs.ts";
import type { Plan } from "./plan.ts";

const SERVES = boardWords.of("serves");

/** A pawn's banner has room for one word. */
function bannerName(sheet: PawnId): string {
  const [first = "", last = first] = wizardName(sheet).split(" ");
  return sheet === "pettigrew" || sheet === "voldemort" ? last : first;
}

/** The tokens, the Horcruxes, and a Hallow that is about to be put down. */
function objectsOf(view: View, { move }: Plan, quest: Quest | null): MapObject[] {
  const wanted = quest?.needs.map(({ object }) => object) ?? [];
  const { phase, lying } = view;
  const placed = phase.type === "hide" && move?.type === "hide";
  return [
    ...view.horcruxes.map((object) => ({ object, square: HIDING_PLACES[object] })),
    ...TOKENS.flatMap((object) => (lying[object] ? { object, square: lying[object] } : [])),
    ...(placed ? [{ object: phase.hallow, square: move.square }] : []),
  ].map((piece) => ({ ...piece, wanted: wanted.includes(piece.object) }));
}

interface WarMapProps {
  board: BoardProps<Return>;
  plan: Plan;
  beacons: readonly SquareId[];
}

export function WarMap({
  board: { view, event, you, moves },
  plan,
  beacons,
}: WarMapProps): JSX.Element {
  const { move, lit, chosen } = plan;
  const trail = useRef<SquareId[]>([]);
  if (event?.type === "walked") trail.current = [event.from, ...(event.path ?? [])];

  const posted = move?.type === "post" ? move.towers : [];
  const pawns = [
    ...view.pawns,
    ...posted.map((square, rank) => ({ sheet: at(DEATH_EATER_IDS, rank), square, seat: you ?? 0 })),
  ];
  const shown = event && "pawn" in event ? findPawn(view, event.pawn) : null;
  const active = plan.pawn ?? (shown ?? activePawn(view))?.sheet;
  const here = pawns.find(({ sheet }) => sheet === active)?.square ?? "start";
  const told = event?.type === "hid" ? [event.square] : event?.type === "posted" && event.towers;
  const placing = view.phase.type === "hide" && chosen ? [chosen] : posted.length > 0 && posted;
  const offered = plan.offers.find(({ pawn }) => pawn === active);
  const side = sideAt(view, you);
  const quest = side && questOf(view, side);
  const goals = quest?.squares ?? [];
  const onFoot = moves.length > 0 && (view.phase.type === "start" || view.phase.type === "walk");
  const bearings = onFoot ? goals.filter((goal) => distance(here, goal) < Infinity) : [];
  const mover = plan.pawn && findPawn(view, plan.pawn);
  const walks = moves
    .filter((each) => each.type === "walk")
    .filter(({ pawn }) => pawn === plan.pawn);
  const useful = mover && walks.length > 0 ? usefulEnds(view, mover, walks) : [];
  const own = [activePawn(view), ...view.pawns].find((pawn) => pawn?.seat === you);
  const setsOut = moves.length > 0 && view.phase.type === "start";
  return (
    <InkMap
      pawns={pawns.map(({ sheet, square, seat }) => ({
        id: sheet,
        sheet,
        square,
        name: bannerName(sheet),
        colour: seatColour(seat),
        active: sheet === active,
        own: sheet === own?.sheet,
        dark: isDeathEater(sheet),
        onLift: plan.idle.includes(sheet) ? () => plan.select(sheet) : undefined,
      }))}
      objects={objectsOf(view, plan, quest)}
      lit={lit.map((square) => {
        const serves = useful.includes(square);
        return {
          square,
          serves,
          label: `${squareName(square)}${serves ? `, ${SERVES.value}` : ""}`,
        };
      })}
      chosen={chosen}
      onPick={plan.pick}
      onDrop={plan.drop}
      route={move?.type === "walk" ? [here, ...move.path] : []}
      trail={trail.current}
      focus={told || placing || [here, ...(offered?.path ?? worthFraming(lit, useful))]}
      home={setsOut || beacons.length > 0 ? own?.square : null}
      beacons={beacons}
      bearings={bearings}
      unveiled={[...goals, ...pawns.map(({ square }) => square)]}
      explain={(square) => explainSquare(view, square)}
    />
  );
}
