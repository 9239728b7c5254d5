import { doubleTaps } from "./preferences.ts";

/** From the first finger's lifting to the second's landing. Phones use 300 ms for their own. */
const WINDOW_MS = { quick: 300, slow: 700, off: 0 };
/** How far a finger strays between the two halves of a double tap. */
const SAME_PLACE_PX = 28;
/** Where every tap is meant, however quick: a keypad, a stepper, a text. */
const REPEATING = "[data-repeats], textarea, input:not([type=checkbox], [type=radio])";

interface Tap {
  x: number;
  y: number;
  repeating: Element | null;
}

function isEcho(first: Tap, second: Tap): boolean {
  const near = Math.hypot(second.x - first.x, second.y - first.y) < SAME_PLACE_PX;
  return near && !(second.repeating && second.repeating === first.repeating);
}

/**
 * Makes a double tap count once, on the whole page. The first half often puts something new under
 * the finger, which the second would answer unseen. A tap anywhere else counts at once.
 */
export function countDoubleTapsOnce(): void {
  let last: (Tap & { ended: number }) | null = null;
  let pressed: Tap | "echo" | null = null;
  const hear = <Type extends keyof WindowEventMap>(
    type: Type,
    ignores: (event: WindowEventMap[Type]) => boolean,
  ): void => {
    const listener = (event: WindowEventMap[Type]): void => {
      if (!ignores(event)) return;
      event.stopImmediatePropagation();
      if (type === "click" || type === "keydown") event.preventDefault();
    };
    addEventListener(type, listener, true);
  };

  // Events carry the time of the touch itself, so a page that is busy drawing judges no worse.
  hear("pointerdown", ({ clientX: x, clientY: y, target, timeStamp }) => {
    const tap = { x, y, repeating: target instanceof Element ? target.closest(REPEATING) : null };
    const soon = last !== null && timeStamp - last.ended < WINDOW_MS[doubleTaps.peek()];
    pressed = soon && last && isEcho(last, tap) ? "echo" : tap;
    return pressed === "echo";
  });
  hear("pointerup", () => pressed === "echo");
  hear("click", ({ timeStamp, isTrusted }) => {
    const tap = pressed;
    pressed = null;
    if (tap && tap !== "echo" && isTrusted) last = { ...tap, ended: timeStamp };
    return tap === "echo";
  });
  // A key that is held down would answer each decision as it opens.
  hear("keydown", ({ repeat, key, target }) => {
    pressed = null;
    const presses = repeat && (key === "Enter" || key === " ") && target instanceof Element;
    return presses && target.matches("button, [role=button]") && !target.closest(REPEATING);
  });
}
