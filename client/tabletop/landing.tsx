import type { JSX } from "preact";
import { target } from "./targets.ts";

let playLifted: (() => void) | undefined;

/** Says what the card that is being lifted does if it is dropped on the board. */
export function aimAtBoard(play: (() => void) | undefined): void {
  playLifted = play;
}

/** The whole board as one target. It shows only while such a card is dragged. */
export function Landing(): JSX.Element {
  return <div class="tt-landing" {...target(() => playLifted?.())} />;
}
