import Panzoom from "@panzoom/panzoom";
import { TAP_SLOP } from "#client/tabletop/drag.ts";
import type { Box, Point } from "#shared/games/hogwarts/core/content/scenery.ts";
import { SHEET, UNIT } from "./geometry.ts";

/** Following never zooms out further than this, at which names are 10.5 px high. */
const FAR = 0.48;
/** Nor in further than it takes to show this much of the sheet's width, or than `NEAR`. */
const NARROWEST = 820;
const NEAR = 0.62;
const CLOSEST = 1.3;
const ZOOM_STEP = 1.4;

/** What the window shows: the point of the sheet at its middle, the scale, and its own size. */
export interface Framing {
  middle: Point;
  scale: number;
  size: Point;
}

export interface Camera {
  /**
   * Shows as much of a box as stays legible, and all of `core` whatever happens.
   * If the point that is `needed` now is out of sight, it cuts there and does not glide.
   */
  follow(box: Box, core: Box, needed?: Point): void;
  /** Pans no more than it takes to bring a box in sight, or at least its `core`. */
  reveal(box: Box, core?: Box): void;
  /** Shows the whole sheet or, if it is shown already, goes back to following. */
  toggleOverview(): void;
  zoom(steps: number): void;
  /** The point of the sheet under a click, or null if that click ended a drag. */
  tapped(event: MouseEvent): Point | null;
  destroy(): void;
}

export const clamp = (value: number, low: number, high: number): number =>
  low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value));

/** Lets a sheet be dragged, pinched and wheeled inside a window. */
export function mountCamera(
  frame: HTMLElement,
  sheet: HTMLElement,
  onSight: (sight: Framing) => void,
): Camera {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const whole = (): number =>
    Math.min(frame.clientWidth / SHEET.width, frame.clientHeight / SHEET.height);
  const panzoom = Panzoom(sheet, {
    canvas: true,
    minScale: 0.1,
    maxScale: CLOSEST,
    startScale: FAR,
    // Unlike "hidden", this cannot be scrolled by a focused square.
    overflow: "clip",
    handleStartEvent: () => {},
  });
  let shown = false;
  let pressed: Point = [0, 0];

  // The sheet is laid out with its middle on the window's, so a pan is minus the offset from there.
  const middle = (): Point => {
    const { x, y } = panzoom.getPan();
    return [SHEET.width / 2 - x, SHEET.height / 2 - y];
  };
  const half = (scale: number): Point => [
    frame.clientWidth / scale / 2,
    frame.clientHeight / scale / 2,
  ];

  function look([x, y]: Point, wanted: number, glides = true): void {
    const scale = clamp(wanted, whole(), CLOSEST);
    const [across, down] = half(scale);
    const motion = { animate: glides && shown && !calm.matches, duration: 450 };
    panzoom.zoom(scale, motion);
    panzoom.pan(
      SHEET.width / 2 - clamp(x, across, SHEET.width - across),
      SHEET.height / 2 - clamp(y, down, SHEET.height - down),
      motion,
    );
  }

  function keeping([x, y]: Point, box: Box, scale: number): Point {
    const [across, down] = half(scale);
    return [
      clamp(x, box.x + box.width - across, box.x + across),
      clamp(y, box.y + box.height - down, box.y + down),
    ];
  }

  function isInSight([x, y]: Point): boolean {
    const [[middleX, middleY], [across, down]] = [middle(), half(panzoom.getScale())];
    return Math.abs(x - middleX) < across - UNIT / 2 && Math.abs(y - middleY) < down - UNIT / 2;
  }

  const fit = (box: Box): number =>
    Math.min(frame.clientWidth / box.width, frame.clientHeight / box.height);
  const settle = (): void => look(middle(), panzoom.getScale());
  let following = settle;
  const listening = new AbortController();
  const { signal } = listening;
  sheet.addEventListener(
    "panzoomchange",
    () =>
      onSight({
        middle: middle(),
        scale: panzoom.getScale(),
        size: [frame.clientWidth, frame.clientHeight],
      }),
    { signal },
  );
  frame.addEventListener("wheel", panzoom.zoomWithWheel, { signal, passive: false });
  frame.addEventListener(
    "pointerdown",
    (event) => {
      pressed = [event.clientX, event.clientY];
    },
    // A pawn keeps its press to itself.
    { signal, capture: true },
  );
  const dragged = ({ clientX, clientY }: MouseEvent): boolean =>
    Math.hypot(clientX - pressed[0], clientY - pressed[1]) > TAP_SLOP;
  frame.addEventListener("pointerup", (event) => dragged(event) && settle(), { signal });

  // A phone is turned, or a hand of cards takes room from the map.
  const resizing = new ResizeObserver(() => following());
  resizing.observe(frame);

  // Panzoom pans to its own start in a timer, which would undo the first look.
  const opening = setTimeout(() => {
    following();
    shown = true;
  });

  const camera: Camera = {
    follow(box, core, needed) {
      following = () => camera.follow(box, core);
      const near = clamp(frame.clientWidth / NARROWEST, FAR, NEAR);
      const scale = Math.max(whole(), Math.min(clamp(fit(box), FAR, near), fit(core)));
      look(
        keeping([box.x + box.width / 2, box.y + box.height / 2], core, scale),
        scale,
        !needed || isInSight(needed),
      );
    },
    reveal(box, core = box) {
      const scale = panzoom.getScale();
      look(keeping(keeping(middle(), box, scale), core, scale), scale);
    },
    toggleOverview: () =>
      panzoom.getScale() > whole() * 1.01 ? look(middle(), whole()) : following(),
    zoom: (steps) => look(middle(), panzoom.getScale() * ZOOM_STEP ** steps),
    tapped(event) {
      if (dragged(event)) return null;
      const { left, top, width } = sheet.getBoundingClientRect();
      const scale = width / SHEET.width;
      return [(event.clientX - left) / scale, (event.clientY - top) / scale];
    },
    destroy() {
      clearTimeout(opening);
      listening.abort();
      resizing.disconnect();
      panzoom.destroy();
    },
  };
  return camera;
}
