import { animation } from "#client/ui/preferences.ts";
import { at, sum } from "#shared/engine/list.ts";
import {
  allIn,
  type Drawn,
  distance,
  localShift,
  middleOf,
  type Point,
  shifted,
} from "./geometry.ts";

// A game says where each piece is. Every journey is worked out here, by comparing the pieces before
// and after a redraw. It is drawn with `transform`, so a piece must have none of its own.

const HOP_MS = 320;
/** A piece comes to rest before its beat ends. */
const MOVING_SHARE = 0.9;

export interface Piece {
  "data-travels": string;
  "data-at": string;
  "data-from"?: string | undefined;
}

export interface PlacedPiece extends Piece {
  "data-via": string | undefined;
  style: { translate: string };
}

/**
 * Spread on a piece that CSS lays out. It travels when `place` changes, even to another parent. One
 * that is new comes from the `source` that is named `from`.
 */
export function piece(key: string, place: string | number, from?: string): Piece {
  return { "data-travels": key, "data-at": String(place), "data-from": from };
}

/** Spread on a piece that stands on a point of its parent. It goes there by way of `via`. */
export function pieceAt(key: string, [x, y]: Point, via: readonly Point[] = []): PlacedPiece {
  const shifts = via.map(([viaX, viaY]) => [viaX - x, viaY - y]);
  return {
    ...piece(key, `${x} ${y}`),
    "data-via": via.length > 0 ? JSON.stringify(shifts) : undefined,
    style: { translate: `${x}px ${y}px` },
  };
}

/** Spread on what new pieces come from, such as a deck. */
export function source(name: string): { "data-source": string } {
  return { "data-source": name };
}

/** A beat that suits a walk of so many steps, in milliseconds. */
export const travelTime = (steps: number): number => Math.min(800, 280 + 65 * steps);

export function isCalm(): boolean {
  return animation.peek() === "none" || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

interface Sighting {
  place: string | undefined;
  box: DOMRect;
  /** A piece that was dragged goes on from where it was let go. */
  dragged: boolean;
  onBoard: boolean;
}

const isOnBoard = (element: Element): boolean => element.closest(".tt-board") !== null;

const journeys = new WeakMap<Element, Animation>();

/** Puts a piece where the page says that it is, out of any journey or drag. */
export function settle(element: Drawn): void {
  journeys.get(element)?.cancel();
  element.style.transform = "";
}

function framesOf(element: Drawn, from: DOMRect, via: Point[]): Keyframe[] {
  const to = element.getBoundingClientRect();
  const [[fromX, fromY], [toX, toY]] = [middleOf(from), middleOf(to)];
  const start = localShift(element, [fromX - toX, fromY - toY]);
  const points: Point[] = [start, ...via, [0, 0]];
  const steps = points.map((point, index) => distance(at(points, Math.max(0, index - 1)), point));
  const growth = element instanceof HTMLElement && to.width > 0 ? from.width / to.width : 1;
  const length = sum(steps);
  if (length < 1) return [];
  // Chromium paints an SVG piece without its `translate` while `transform` alone is animated.
  const { translate } = element.style;
  return points.map((point, index) => ({
    ...(translate && { translate }),
    transform: `${shifted(point)} scale(${index === 0 ? growth : 1})`,
    offset: Math.min(1, sum(steps.slice(0, index + 1)) / length),
  }));
}

/** Measures a journey. What it returns sets the piece off, after which a measure costs a layout. */
function plan(element: Drawn, from: DOMRect, via: Point[], duration: number): () => void {
  const frames = framesOf(element, from, via);
  // CSS may give a piece an easing of its own, as for a die that slides to a halt.
  const easing = getComputedStyle(element).getPropertyValue("--travel-easing") || "ease-in-out";
  return () => {
    if (frames.length > 0) journeys.set(element, element.animate(frames, { duration, easing }));
  };
}

/** A piece that comes onto the board passes over the hand and all else that is on its way. */
function lift(element: Drawn): void {
  const journey = journeys.get(element);
  if (journey?.playState !== "running") return;
  element.toggleAttribute("data-arriving", true);
  journey.onfinish = journey.oncancel = () => element.toggleAttribute("data-arriving", false);
}

/** Takes a piece back to its place, after a drag that made no move. */
export function sendHome(element: Drawn): void {
  const from = element.getBoundingClientRect();
  settle(element);
  if (!isCalm()) plan(element, from, [], HOP_MS / 2)();
}

function durationOf(via: Point[], pace: number): number {
  const hop = HOP_MS / (animation.peek() === "fast" ? 2 : 1);
  if (pace === 0) return hop;
  return via.length > 0 ? pace * MOVING_SHARE : Math.min(hop, pace * MOVING_SHARE);
}

/** Notes where the pieces are. What it returns sets off those that have since changed places. */
export function watchPieces(root: Element, pace: () => number): () => void {
  if (isCalm()) return () => {};
  const before = new Map<string | undefined, Sighting>();
  for (const element of allIn(root, "[data-travels]")) {
    const { travels, at: place } = element.dataset;
    const dragged = element.style.transform !== "";
    const box = element.getBoundingClientRect();
    before.set(travels, { place, box, dragged, onBoard: isOnBoard(element) });
  }
  const moved = ({ dataset }: Drawn): boolean => before.get(dataset.travels)?.place !== dataset.at;
  return () => {
    const movers = allIn(root, "[data-travels]").filter(moved);
    for (const element of movers) settle(element);
    const sources = allIn(root, "[data-source]");
    const departures = movers.map((element) => {
      const { travels, from, via: written } = element.dataset;
      const seen = before.get(travels);
      const pile = sources.find(({ dataset }) => dataset.source === from);
      const box = seen?.box ?? pile?.getBoundingClientRect();
      const via: Point[] = written && !seen?.dragged ? JSON.parse(written) : [];
      const setOff = box?.width ? plan(element, box, via, durationOf(via, pace())) : null;
      const wasOnBoard = seen?.onBoard ?? (pile && isOnBoard(pile));
      return () => {
        setOff?.();
        if (!wasOnBoard && isOnBoard(element)) lift(element);
      };
    });
    for (const depart of departures) depart();
  };
}
