import type { ComponentChildren, JSX } from "preact";

export const INK = "#1a0a1e";

/** Each Boss is drawn as its left half. The two overlap by a hair, or a seam would show. */
export function Mirrored({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <g>{children}</g>
      <g transform="matrix(-1 0 0 1 399.4 0)">{children}</g>
    </>
  );
}

export function Eye({ x, y, glow }: { x: number; y: number; glow: string }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-15-10 14 3Q4 13-6 9-15 4-15-10Z" fill={glow} />
      <path d="M0-2v10" stroke-width="4" />
      <path d="M-21-15 18 3" stroke-width="6" />
    </g>
  );
}
