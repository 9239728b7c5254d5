// What a reader did on a still is done again in the app, whose elements come in the same order.
const CONTROLS = "button, label";

let tapped: Element | undefined;

/** The control that was last tapped shows that it waits. Being disabled, it gets no `click`. */
export function noteTaps(): void {
  addEventListener("pointerup", ({ target, button }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!control || button !== 0 || !control.closest("#still")) return;
    tapped?.removeAttribute("aria-busy");
    control.setAttribute("aria-busy", "true");
    tapped = control;
  });
}

/** The app's elements that stand for those of the still that are in a state, and read the same. */
function twinsOf(still: Element, kind: string, state: string): HTMLElement[] {
  const live = document.getElementById("app")?.querySelectorAll<HTMLElement>(kind);
  return [...still.querySelectorAll(kind)].flatMap((each, index) => {
    const twin = live?.[index];
    return twin && each.matches(state) && twin.textContent === each.textContent ? twin : [];
  });
}

export function handOver(still: Element, swap: () => void): void {
  const [focused] = twinsOf(still, "a, summary", ":focus");
  const [awaited] = twinsOf(still, CONTROLS, "[aria-busy]");
  for (const fold of twinsOf(still, "details", "[open]")) fold.setAttribute("open", "");
  swap();
  focused?.focus({ preventScroll: true });
  awaited?.click();
}
