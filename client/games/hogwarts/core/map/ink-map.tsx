import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { target } from "#client/tabletop/targets.ts";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { at, best } from "#shared/engine/list.ts";
import type { Box, Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { SQUARE_IDS, type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { SIGNS } from "../icons.ts";
import { objectName } from "../names.ts";
import { Portrait } from "../portrait.tsx";
import { ObjectToken } from "../token.tsx";
import { boardWords } from "../words/board.ts";
import { type Camera, type Framing, mountCamera } from "./camera.ts";
import { Footprints } from "./footprints.tsx";
import { boxOf, pointOf, radiusOf, SHEET, UNIT } from "./geometry.ts";
import { Parchment } from "./parchment.tsx";
import { type MapObject, type MapPawn, Pieces } from "./pieces.tsx";
import { Pins } from "./pins.tsx";
import { squareAddress, squareGifts, squareName, squarePassages } from "./square-words.ts";
import { Veil } from "./veil.tsx";
import "./ink-map.css";

const words = boardWords.of("inkMap");

const PLUS = "M224 96h64v128h128v64H288v128h-64V288H96v-64h128z";
const MINUS = "M96 224h320v64H96z";
const CORNERS =
  "M64 64h144v56h-88v88H64zM448 64v144h-56v-88h-88V64zM448 448H304v-56h88v-88h56zM64 448V304h56v88h88v56z";
const NOWHERE: readonly SquareId[] = [];

export interface InkMapProps {
  pawns: readonly MapPawn[];
  objects: readonly MapObject[];
  /** Pennants on the places that matter to the viewer, with a few letters on each. */
  flags?: readonly { square: SquareId; text: string }[];
  /** The squares that can be picked. Each is a button with this label. One that `serves` the viewer's aim is starred. */
  lit?: readonly { square: SquareId; label: string; serves?: boolean }[];
  chosen?: SquareId | null;
  onPick?(square: SquareId): void;
  /** A pawn is let go on a lit square. */
  onDrop?(square: SquareId): void;
  /** Footprints of a move that is being considered, from its starting square on. */
  route?: readonly SquareId[];
  /** Footprints of a move just made, from its starting square on. Its pawn walks along it. */
  trail?: readonly SquareId[];
  /** The map follows these squares when they change, and always keeps the first in sight. */
  focus: readonly SquareId[];
  /** The viewer's own pawn, while it must stay in the frame with `focus` or the beacons. */
  home?: SquareId | null;
  /** Squares to point out. While there are any, the map shows them all instead of `focus`. */
  beacons?: readonly SquareId[];
  /** Squares that the viewer is heading for: the window's edge shows the way to them. */
  bearings?: readonly SquareId[];
  /** More squares to leave in the light, beside the lit ones and the beacons. */
  unveiled?: readonly SquareId[];
  /** What a square does in this game, for whoever taps it. */
  explain?(square: SquareId): string[];
}

function place(id: SquareId): { translate: string } {
  const [x, y] = pointOf(id);
  return { translate: `${x}px ${y}px` };
}

/** Leaves out the far end of a secret passage, which would drag the map away from all the rest. */
function nearby(ids: readonly SquareId[]): SquareId[] {
  const first = square(at(ids, 0));
  return ids.filter((id) => {
    const { x, y, board } = square(id);
    return board === "annex2" ? first.board === board : Math.hypot(x - first.x, y - first.y) <= 12;
  });
}

/** What must be in sight: the first square, or all the faraway places when the choice is among them. */
function coreOf(ids: readonly SquareId[]): Box {
  const faraway = ids.length > 1 && ids.every((id) => square(id).board === "annex2");
  return faraway ? boxOf(ids, 0.7 * UNIT) : boxOf(ids.slice(0, 1), 2 * UNIT);
}

/** What the viewer is after on a square: an object, a pennant's place, whoever stands there, or a star. */
function pinFace(
  { objects, flags, pawns, home, lit }: InkMapProps,
  id: SquareId,
): ComponentChildren {
  const lying = objects.find((each) => each.square === id && each.wanted);
  if (lying) return <ObjectToken object={lying.object} silent />;
  const flag = flags?.find((each) => each.square === id);
  if (flag && id !== home) return flag.text.length > 2 ? <Icon shape={SIGNS.mission} /> : flag.text;
  const there = pawns.filter((each) => each.square === id);
  const pawn = there.find(({ own }) => own) ?? there[0];
  if (pawn) return <Portrait sheet={pawn.sheet} />;
  return lit?.some((each) => each.square === id && each.serves) ? (
    "★"
  ) : (
    <Icon shape={SIGNS.mission} />
  );
}

/** The map, which fills the nearest positioned box. */
export function InkMap(props: InkMapProps): JSX.Element {
  const {
    pawns,
    objects,
    flags = [],
    lit = [],
    chosen,
    onPick,
    focus,
    home = null,
    explain = squareGifts,
  } = props;
  const {
    route = NOWHERE,
    trail = NOWHERE,
    beacons = NOWHERE,
    bearings = NOWHERE,
    unveiled = NOWHERE,
  } = props;
  const inLight = [...lit.map((each) => each.square), ...beacons];
  const starred = lit.find(({ serves }) => serves);
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const sight = useSignal<Framing | null>(null);
  const [inspected, inspect] = useState<SquareId | null>(null);

  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return;
    camera.current = mountCamera(frame.current, sheet.current, (now) => {
      sight.value = now;
    });
    return camera.current.destroy;
  }, []);
  useLayoutEffect(() => {
    inspect(null);
    const own = home ? [home] : [];
    if (beacons.length > 0) {
      const all = boxOf([...beacons, ...own], 2 * UNIT);
      camera.current?.follow(all, all);
    } else if (home) {
      const all = boxOf([home, ...focus.slice(0, 1)], 2 * UNIT);
      camera.current?.follow(all, all, pointOf(home));
    } else if (focus.length > 0) camera.current?.follow(boxOf(nearby(focus), UNIT), coreOf(focus));
  }, [beacons.join() || focus.join(), home]);
  useLayoutEffect(() => {
    if (chosen) camera.current?.reveal(boxOf([chosen, ...route], UNIT), boxOf([chosen], 2 * UNIT));
  }, [chosen]);

  // A hint or a lesson may point at a square that is out of sight.
  useLayoutEffect(() => {
    const watcher = new MutationObserver(() => {
      const id = sheet.current?.querySelector<HTMLElement>("[data-pointed]")?.dataset.square;
      if (id) camera.current?.reveal(boxOf([id], 2 * UNIT), boxOf([id], UNIT));
    });
    if (sheet.current)
      watcher.observe(sheet.current, { subtree: true, attributeFilter: ["data-pointed"] });
    return () => watcher.disconnect();
  }, []);

  // Zoomed out, squares are smaller than a fingertip, so a tap goes to the nearest.
  const tap = (event: MouseEvent): void => {
    const point = camera.current?.tapped(event);
    if (!point) return;
    const gap = (id: SquareId): number => {
      const [x, y]: Point = pointOf(id);
      return Math.hypot(x - point[0], y - point[1]);
    };
    const nearest = best(SQUARE_IDS, (id) => -gap(id));
    const isLit = lit.some((each) => each.square === nearest);
    inspect(gap(nearest) > UNIT || isLit || nearest === inspected ? null : nearest);
    if (isLit && gap(nearest) <= UNIT) onPick?.(nearest);
  };
  const contents = (id: SquareId): string[] => [
    ...pawns.filter((pawn) => pawn.square === id).map(({ name }) => name),
    ...objects.filter((lying) => lying.square === id).map(({ object }) => objectName(object)),
  ];
  const occupied = [...new Set([...pawns, ...objects].map((piece) => piece.square))];

  return (
    <section
      class="hw-map"
      aria-label={words.value.map}
      data-roams
      data-picking={lit.length > 0 || undefined}
      data-starred={starred && true}
    >
      {/* biome-ignore lint/a11y: the keyboard has the lit squares' own buttons. */}
      <div ref={frame} class="hw-window" onClick={tap}>
        <div
          ref={sheet}
          class="hw-paper"
          style={{ "--width": `${SHEET.width}px`, "--height": `${SHEET.height}px` }}
        >
          <Parchment>
            <Footprints key={trail.join()} path={trail} kind="trail" />
            {inLight.length > 0 && <Veil open={[...inLight, ...route, ...unveiled]} />}
            {lit.map(({ square: id, label, serves }) => (
              <button
                key={id}
                type="button"
                class={serves ? "hw-lit serves" : "hw-lit"}
                data-square={id}
                style={{ ...place(id), "--size": `${2 * radiusOf(square(id)) + 18}px` }}
                aria-label={label}
                aria-pressed={id === chosen}
                {...target(() => props.onDrop?.(id))}
                onFocus={({ currentTarget }) =>
                  currentTarget.matches(":focus-visible") &&
                  camera.current?.reveal(boxOf([id], UNIT))
                }
                onClick={(event) => {
                  event.stopPropagation();
                  if (event.detail === 0 || camera.current?.tapped(event)) onPick?.(id);
                }}
              />
            ))}
            {flags.map(({ square: id, text }) => (
              <span key={id} class="hw-flag" style={place(id)} aria-hidden="true">
                {text}
              </span>
            ))}
          </Parchment>
          <Footprints path={route} kind="route" />
          <Pieces pawns={pawns} objects={objects} trail={trail} />
        </div>
      </div>
      <Pins
        sight={sight}
        beacons={beacons.length > 0 && home ? [...beacons, home] : beacons}
        bearings={starred ? [...bearings, starred.square] : bearings}
        face={(id) => pinFace(props, id)}
      />
      <div class="hw-zoom">
        <Button
          icon={PLUS}
          class="hw-notch"
          label={words.value.closer}
          onClick={() => camera.current?.zoom(1)}
        />
        <Button
          icon={MINUS}
          class="hw-notch"
          label={words.value.further}
          onClick={() => camera.current?.zoom(-1)}
        />
        <Button
          icon={CORNERS}
          label={words.value.whole}
          onClick={() => camera.current?.toggleOverview()}
        />
      </div>
      {inspected && (
        <p class="hw-legend" role="status">
          <strong>{squareName(inspected)}</strong>{" "}
          {[...explain(inspected), ...squarePassages(inspected)].join(" ")}{" "}
          <em>{listOf(contents(inspected))}</em>
        </p>
      )}
      <ul class="visually-hidden">
        {occupied.map((id) => (
          <li key={id}>{[squareAddress(id), ...contents(id)].join(", ")}</li>
        ))}
      </ul>
    </section>
  );
}
