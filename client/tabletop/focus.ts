import { allIn, type Drawn, middleOf, type Point } from "./geometry.ts";

const ENABLED =
  ":is(button, input, select, [tabindex='0']):not(:disabled, [aria-disabled], [inert] *)";
/** Where the keyboard goes when a decision opens: the first of these that is on the board. */
const FIRST_CHOICES = [
  "[data-first], [data-first] *",
  ".tt-actions .primary",
  "[data-target]",
  "[data-draggable]",
  ".lit",
  ".primary",
  ".tt-actions *",
  "button",
];
/** And once a piece has been picked. */
const NEXT_CHOICES = ["[data-target]", ".tt-held .primary", ".tt-actions .primary"];
/** The arrow keys go from one to another of the same kind. */
const KINDS = ["[data-target]", ".tt-card > button", "[data-draggable]"];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function reachable(root: Element, selector: string): Drawn[] {
  const found = allIn(root, `:is(${selector})${ENABLED}`);
  return found.filter((element) => element.getClientRects().length > 0);
}

function firstOf(root: Element, selectors: string[]): Drawn | undefined {
  return selectors.flatMap((selector) => reachable(root, selector))[0];
}

function neighbour(root: Element, from: Element, [across, down]: Point): Drawn | undefined {
  const kind = KINDS.find((selector) => from.matches(selector));
  if (!kind) return undefined;
  const [x, y] = middleOf(from.getBoundingClientRect());
  const ahead = reachable(root, kind).flatMap((element) => {
    const [toX, toY] = middleOf(element.getBoundingClientRect());
    const along = (toX - x) * across + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * across);
    return along > 1 ? { element, cost: along + 2 * aside } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.element;
}

/** Leads the keyboard round a board. It leaves the focus alone for whoever taps. */
export class Focus {
  readonly #root: HTMLElement;
  #byKeyboard = false;
  #picking = false;
  /** What the keyboard last pressed, and what it had to match to be worth pressing. */
  #pressed: { element: Element; live: string } | null = null;

  constructor(root: HTMLElement, signal: AbortSignal) {
    this.#root = root;
    const note = (event: Event): void => {
      this.#byKeyboard = event instanceof KeyboardEvent;
      const presses =
        event instanceof KeyboardEvent && (event.key === "Enter" || event.key === " ");
      const element = presses ? document.activeElement : null;
      const live = element?.matches(".lit") ? `.lit${ENABLED}` : ENABLED;
      this.#pressed = element?.matches(live) ? { element, live } : null;
      this.#picking = element?.matches("[data-draggable]:not([aria-pressed=true])") ?? false;
    };
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, note, { capture: true, signal });
    }
    root.addEventListener("keydown", (event) => this.#steer(event), { signal });
  }

  /** After a redraw: what was played is often gone, and the focus with it. */
  relay(deciding: boolean): void {
    if (!this.#byKeyboard || document.querySelector("dialog:modal")) return;
    const root = this.#root;
    const focused = document.activeElement;
    const next = this.#picking ? firstOf(root, NEXT_CHOICES) : undefined;
    const { element, live = "" } = this.#pressed ?? {};
    const spent = root.contains(focused) && focused === element && !element.matches(live);
    if (next) this.#picking = false;
    else if (focused !== document.body && focused !== root && !spent) return;
    const choice = next ?? (deciding ? firstOf(root, FIRST_CHOICES) : undefined);
    if (choice) choice.focus();
    else root.focus({ preventScroll: true });
  }

  #steer(event: KeyboardEvent): void {
    const focused = document.activeElement;
    if (event.defaultPrevented || !focused || focused.closest("dialog")) return;
    const arrow = ARROWS[event.key];
    const next = arrow && neighbour(this.#root, focused, arrow);
    if (next) event.preventDefault();
    next?.focus();
    if (event.key !== "Escape") return;
    const [picked] = allIn(this.#root, "[data-draggable][aria-pressed=true]");
    picked?.focus();
    picked?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}
