import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useGentle } from "#client/tabletop/gentle.ts";
import { pressable, target } from "#client/tabletop/targets.ts";
import { Glyph } from "#client/ui/icon.tsx";
import { at, range } from "#shared/engine/list.ts";
import { SQUARES, type SquareId, squareOf } from "#shared/games/spell-master/content/board.ts";
import { rivalOn, trialOn, yearsAlong } from "#shared/games/spell-master/paths.ts";
import { moverOf, placeOf } from "#shared/games/spell-master/turn.ts";
import type { Table } from "../desk/desk.tsx";
import { hourglass } from "../icons.ts";
import { describeWalk, hallName } from "../narration/position.ts";
import { isPromising, paysHonours } from "./errand.ts";
import { Floor, radiusOf, Tile } from "./floor.tsx";
import { HungMedal } from "./medal.tsx";
import { Pawn } from "./pawn.tsx";

const ROUND_A_PAWN = 7;

const through = (squares: readonly SquareId[]): string =>
  squares.map((id) => `${squareOf(id).x},${squareOf(id).y}`).join(" ");

const placed = (id: SquareId): string => `translate(${squareOf(id).x} ${squareOf(id).y})`;

function Gain({ square, years }: { square: SquareId; years: number }): JSX.Element {
  const { x, y } = squareOf(square);
  return (
    <text class="sm-gain" x={Math.max(-44, Math.min(x, 44))} y={y < -38 ? y + 11 : y - 7}>
      +{years}
    </text>
  );
}

/** A sunburst round a square that is worth going to. */
function Rays({ radius }: { radius: number }): JSX.Element {
  return <circle class="sm-rays" r={radius + 2.1} pathLength={48} />;
}

/** The years that a tap on a desk gathers, for a finger, which cannot hover. */
function Harvest({ path }: { path: SquareId[] }): JSX.Element | null {
  const years = yearsAlong(path);
  if (years === 0 || !trialOn(at(path, path.length - 1))) return null;
  return (
    <g class="sm-harvest" transform="translate(-2.8 5.3)">
      <rect x="-3.9" y="-1.9" width="7.8" height="3.8" rx="1.9" />
      <Glyph shape={hourglass} x={-2.1} y={0} size={2.7} fill="#fff" />
      <text x="1.1" y="1.1">
        {years}
      </text>
    </g>
  );
}

/** The board. Each square within reach shows its distance, and one tap walks there. */
export function Hall({ table }: { table: Table }): JSX.Element {
  const { view, moves, event, beat } = table;
  const [aim, setAim] = useState<SquareId | null>(null);
  // A child counts the pips on the squares, which figures would cover.
  const figured = !useGentle();
  const { trail } = moverOf(view);
  const paths = moves.flatMap((move) => (move.type === "walk" ? [move.path] : []));
  const aimed = paths.find((path) => path.at(-1) === aim);
  const walked = event?.type === "walked" ? event : null;
  const walk = (path: SquareId[]): void => {
    setAim(null);
    table.play({ type: "walk", path });
  };
  /** A medal hangs behind the pawns on its desk, and otherwise in front of all that lights it. */
  const medals = (behind: boolean): (JSX.Element | false)[] =>
    view.medals.map((medal, rank) => {
      const pawns = view.wizards.filter((wizard) => placeOf(wizard) === medal.square).length;
      const paid = paths.some((path) => path.at(-1) === medal.square && paysHonours(view, path));
      return behind === pawns > 0 && <HungMedal key={rank} {...{ medal, rank, paid, pawns }} />;
    });
  const ground = useMemo(() => <Floor />, []);
  const tiles = useMemo(
    () =>
      SQUARES.map((square, id) => (
        <g key={id} transform={placed(id)}>
          <Tile square={square} />
        </g>
      )),
    [],
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset.
    <svg class="sm-hall" viewBox="-50 -50 100 100" role="group" aria-label={hallName.value}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus. */}
      <g aria-hidden="true">
        {ground}
        <polyline class="sm-trail" points={through(trail)} />
        {aimed && (
          <polyline class="sm-trail aimed" points={through([...trail.slice(-1), ...aimed])} />
        )}
        {tiles}
        {medals(true)}
        {range(view.wizards.length).map((seat) => (
          <Pawn
            key={seat}
            view={view}
            seat={seat}
            path={walked?.seat === seat ? walked.path : null}
            movable={seat === view.turn && paths.length > 0}
          />
        ))}
      </g>
      {paths.map((path) => {
        const end = at(path, path.length - 1);
        const duel = rivalOn(view, end) !== undefined;
        const radius = Math.max(radiusOf(squareOf(end)), duel ? ROUND_A_PAWN : 0);
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: `pressable` gives it its role.
          <g
            key={end}
            class={duel ? "sm-reach duel" : "sm-reach"}
            data-square={end}
            transform={placed(end)}
            {...pressable(describeWalk(path, table), () => walk(path))}
            {...target()}
            onPointerEnter={() => setAim(end)}
            onPointerLeave={() => setAim(null)}
            onFocus={() => setAim(end)}
          >
            <circle r={Math.max(radius, 6.3)} fill="transparent" />
            {isPromising(view, path) && <Rays radius={radius} />}
            <circle class="sm-ring" r={radius + 0.6} />
            {figured && <Harvest path={path} />}
            {figured && (
              <g class="sm-distance" transform={`translate(${radius * 0.85} ${radius * 0.85})`}>
                <circle r="2.1" />
                <text y="1.15">{path.length}</text>
              </g>
            )}
          </g>
        );
      })}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus. */}
      <g aria-hidden="true">{medals(false)}</g>
      <g class="sm-notes">
        {aimed && aim !== null && yearsAlong(aimed) > 0 && (
          <Gain square={aim} years={yearsAlong(aimed)} />
        )}
        {walked && yearsAlong(walked.path) > 0 && (
          <g key={beat} class="sm-rising">
            <Gain
              square={at(walked.path, walked.path.length - 1)}
              years={yearsAlong(walked.path)}
            />
          </g>
        )}
      </g>
    </svg>
  );
}
