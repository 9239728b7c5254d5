import { beginDrag } from "./drag.ts";
import { allIn, type Drawn } from "./geometry.ts";

interface Pressable {
  role: "button";
  tabindex: number;
  "aria-label": string;
  onClick(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Makes a piece of an SVG board a named button that the keyboard can reach: spread it on a `<g>`. */
export function pressable(label: string, onPress: () => void): Pressable {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick: onPress,
    onKeyDown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress();
    },
  };
}

interface Target {
  "data-target": "";
  onDrop?(event: Event): void;
}

/**
 * Spread on a lit place, beside its `onClick` or `pressable`. The keyboard is led to it, and a piece
 * that is dropped on it presses it, or calls `onDrop` if that is given.
 */
export function target(onDrop?: () => void): Target {
  if (!onDrop) return { "data-target": "" };
  return {
    "data-target": "",
    onDrop(event) {
      event.preventDefault();
      onDrop();
    },
  };
}

interface Handle {
  /** Called as a drag begins. It should pick the piece, so that its targets light up. */
  onLift?(): void;
  /** The key of the piece that follows the finger, if it is not this element or one round it. */
  carries?: string;
}

interface Draggable {
  "data-draggable": "";
  onPointerDown(event: PointerEvent): void;
}

/** Spread on a card or a pawn that can be played now. */
export function draggable({ onLift, carries }: Handle = {}): Draggable {
  return {
    "data-draggable": "",
    onPointerDown(event) {
      const { currentTarget: handle } = event;
      if (!(handle instanceof HTMLElement || handle instanceof SVGElement)) return;
      const named = allIn(document, "[data-travels]").find(
        ({ dataset }) => dataset.travels === carries,
      );
      beginDrag(event, named ?? handle.closest<Drawn>("[data-travels]") ?? handle, onLift);
    },
  };
}
