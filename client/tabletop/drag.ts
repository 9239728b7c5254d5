import {
  allIn,
  type Drawn,
  distance,
  localShift,
  middleOf,
  type Point,
  shifted,
} from "./geometry.ts";
import { sendHome, settle } from "./motion.ts";

/** A pointer that moves further than this drags, and no longer taps. */
export const TAP_SLOP = 8;
/** A drag shorter than this is a shaky tap: it picks the piece, and drops it nowhere. */
const SHORTEST_DROP = 22;
/** A piece that is let go this near a target lands on it. */
const REACH = 24;

const pointOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];

function gap([x, y]: Point, { left, right, top, bottom }: DOMRect): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function targetNear(point: Point, piece: Drawn): Drawn | undefined {
  const near = allIn(piece.closest("dialog, .tt-surface") ?? document, "[data-target]")
    .filter((element) => !piece.contains(element))
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0 && gap(point, box) <= REACH);
  const off = ({ box }: { box: DOMRect }): number => distance(point, middleOf(box));
  near.sort((a, b) => gap(point, a.box) - gap(point, b.box) || off(a) - off(b));
  return near[0]?.element;
}

function dropOn(place: Drawn, [clientX, clientY]: Point): void {
  if (!place.dispatchEvent(new Event("drop", { cancelable: true }))) return;
  place.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
}

/** The browser ends a drag or a long press with a click, which is no tap. */
export function ignoreNextClick(): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  const ignore = (event: Event): void => {
    if (!event.isTrusted) return;
    event.stopPropagation();
    event.preventDefault();
    over.abort();
  };
  addEventListener("click", ignore, options);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => over.abort(), options);
}

/** Lets a piece leave a row that scrolls, without the row jumping. Returns the way back. */
function unclip(piece: Drawn): () => void {
  const row = piece.closest<HTMLElement>(".tt-hand");
  if (!row) return () => {};
  const { scrollLeft: left, scrollTop: top } = row;
  row.style.setProperty("--scrolled", `${-left}px ${-top}px`);
  row.toggleAttribute("data-unclipped", true);
  return () => {
    row.toggleAttribute("data-unclipped", false);
    row.scrollTo({ left, top, behavior: "instant" });
  };
}

/** The whole board as a target, if this piece is played by being dropped anywhere on it. */
function landingFor(piece: Drawn): Element | null | undefined {
  if (!piece.matches("[data-plays], :has(> [data-plays])")) return null;
  return piece.closest(".tt-tabletop")?.querySelector(".tt-landing");
}

/** Follows a press on a piece. If it becomes a drag, the piece goes with it to a target. */
export function beginDrag(press: PointerEvent, piece: Drawn, onLift?: () => void): void {
  if (!press.isPrimary || press.button !== 0) return;
  // A map under the piece must not pan.
  press.stopPropagation();
  const origin = pointOf(press);
  const listening = new AbortController();
  let held: { grip: Point; clip(): void } | null = null;
  const landing = landingFor(piece);
  let over: Drawn | undefined;
  let shift: Point = [0, 0];

  const lift = (): { grip: Point; clip(): void } => {
    const [x, y] = middleOf(piece.getBoundingClientRect());
    settle(piece);
    piece.toggleAttribute("data-dragged", true);
    landing?.toggleAttribute("data-open", true);
    ignoreNextClick();
    onLift?.();
    return { grip: [x - origin[0], y - origin[1]], clip: unclip(piece) };
  };
  const follow = (event: PointerEvent): void => {
    const point = pointOf(event);
    if (event.pointerId !== press.pointerId) return;
    if (!held && distance(origin, point) <= TAP_SLOP) return;
    held ??= lift();
    // Picking a piece may move its place, so the shift is from where it now shows.
    const [x, y] = middleOf(piece.getBoundingClientRect());
    const [dx, dy] = localShift(piece, [point[0] + held.grip[0] - x, point[1] + held.grip[1] - y]);
    shift = [shift[0] + dx, shift[1] + dy];
    piece.style.transform = shifted(shift);
    over?.toggleAttribute("data-over", false);
    over = distance(origin, point) < SHORTEST_DROP ? undefined : targetNear(point, piece);
    over?.toggleAttribute("data-over", true);
  };
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!held) return;
    if (event.type === "pointerup") follow(event);
    const { clip } = held;
    over?.toggleAttribute("data-over", false);
    if (over && event.type === "pointerup") dropOn(over, pointOf(event));
    // By then a move has been drawn, and has taken the piece on from here.
    setTimeout(() => {
      piece.toggleAttribute("data-dragged", false);
      landing?.toggleAttribute("data-open", false);
      if (piece.style.transform) sendHome(piece);
      clip();
    });
  };
  const options = { capture: true, signal: listening.signal };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}
