export type Point = readonly [x: number, y: number];
export type Drawn = HTMLElement | SVGElement;

export function middleOf({ left, top, width, height }: DOMRect): Point {
  return [left + width / 2, top + height / 2];
}

export function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

/** A shift on the screen, in the units of what an element stands on: an SVG, or a zoomed map. */
export function localShift(element: Drawn, [x, y]: Point): Point {
  const { parentElement } = element;
  const matrix = parentElement instanceof SVGGraphicsElement && parentElement.getScreenCTM();
  if (matrix) {
    const { a, b, c, d } = matrix.inverse();
    return [a * x + c * y, b * x + d * y];
  }
  const ground = element instanceof HTMLElement ? element.offsetParent : null;
  if (!(ground instanceof HTMLElement) || ground.offsetWidth === 0) return [x, y];
  const { width } = ground.getBoundingClientRect();
  // `offsetWidth` is rounded, which is no zoom.
  const scale = Math.abs(width - ground.offsetWidth) < 1 ? 1 : width / ground.offsetWidth;
  return [x / scale, y / scale];
}

export const shifted = ([x, y]: Point): string => `translate(${x}px, ${y}px)`;

export function allIn(root: ParentNode, selector: string): Drawn[] {
  return [...root.querySelectorAll<Drawn>(selector)];
}
