/**
 * Runs first in each page and frame. It reports faults, and gives `tab.ts` its eyes, as `probe`.
 * It travels as text, so it can use nothing from outside itself.
 */
export function installProbe({ stored, reportTo, serviceWorker }) {
  for (const [key, value] of Object.entries(stored))
    localStorage[`tablee.${key}`] ??= JSON.stringify(value);
  if (!serviceWorker) delete Navigator.prototype.serviceWorker;

  const report = (fault) => {
    // Both engines fail the requests of a page that is being left.
    if (window.isLeaving) return;
    const request = new XMLHttpRequest();
    request.open("POST", reportTo, false);
    request.send(`${location.pathname}: ${fault}\n${fault?.stack ?? ""}`);
  };
  addEventListener("error", ({ error, message }) => {
    // This one is a notice: what was left over is delivered in the next frame.
    if (!message.startsWith("ResizeObserver loop")) report(error ?? message);
  });
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    report(`Content Security Policy: ${violatedDirective} ${blockedURI}`),
  );
  console.error = report;

  // A page may move between a look and a press. A press that misses is swallowed and made again.
  let aim = null;
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const guard = (event) => {
      if (!aim || !event.isTrusted || aim.outcome === "hit") return;
      if (!aim.outcome && aim.element.contains(event.target)) {
        if (type === "click") aim.outcome = "hit";
        return;
      }
      aim.outcome = "missed";
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, guard, true);
  }

  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const boxOf = (element) => JSON.stringify(element.getBoundingClientRect());

  /** A target is a selector, or a selector and a part of the text. */
  const find = (target) => {
    const [selector, text = ""] = [target].flat();
    return [...document.querySelectorAll(selector)].find(
      (element) => element.getClientRects().length > 0 && element.textContent.includes(text),
    );
  };

  const until = async (look, what) => {
    const deadline = Date.now() + 60_000;
    do {
      const found = await look();
      if (found) return found;
      await frame();
    } while (Date.now() < deadline);
    throw new Error(`Waited in vain for ${what} in:\n${document.body.textContent}`);
  };

  /** The middle of an element, once it is still and nothing covers it. */
  const reach = async (element) => {
    const before = boxOf(element);
    await frame();
    if (boxOf(element) !== before || element.matches(":disabled, [aria-disabled=true]"))
      return null;
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    return null;
  };

  window.probe = {
    find,
    until,
    /** Where to press the first of these targets that shows, or null as soon as `unless` shows. */
    async aim(targets, unless) {
      const look = async () => {
        if (unless.some(find)) return { point: null };
        const choose = () => targets.map(find).find(Boolean);
        const chosen = choose();
        const element = chosen?.closest("button, a, [role=button]") ?? chosen;
        const point = element && (await reach(element));
        if (!point || choose() !== chosen || unless.some(find)) return null;
        aim = { element, outcome: null };
        return { point };
      };
      return (await until(look, JSON.stringify(targets))).point;
    },
    /** Whether the press reached what was aimed at. The page has been drawn since. */
    async landed() {
      const deadline = Date.now() + 5000;
      await until(() => aim.outcome || Date.now() > deadline, "a press");
      aim.outcome ??= "missed";
      await frame();
      return aim.outcome === "hit";
    },
    /** The box of a target that is about to be drawn on. */
    async surface(target) {
      await this.aim([target], []);
      const { x, y, width } = aim.element.getBoundingClientRect();
      aim = null;
      return { x, y, width };
    },
  };
}
