import { expect } from "@playwright/test";

const PATIENCE = { intervals: [50], timeout: 60_000 };

/**
 * What a story does with a browser. An engine (`webkit.ts`, `firefox.ts`) only has to load, evaluate,
 * move a real pointer and type. All waiting is done in the page, by `probe.ts`.
 */
export function tabOf(engine, origin) {
  const run = (code, ...args) => engine.evaluate(`(${code})(...${JSON.stringify(args)})`);

  /** WebKit's driver may answer while the old page is still there, and then fails what it is asked. */
  async function leaveBy(load) {
    await engine.evaluate("window.isLeaving = true");
    await load();
    const hasArrived = () => run(() => !window.isLeaving && document.readyState === "complete");
    await expect(async () => expect(await hasArrived()).toBe(true)).toPass(PATIENCE);
  }

  /** Presses the first of these targets that shows, and says so, unless one of `unless` shows. */
  async function tapAny(targets, unless = []) {
    for (let tries = 0; tries < 20; tries++) {
      const point = await run((...args) => probe.aim(...args), targets, unless);
      if (!point) return false;
      await engine.stroke([point]);
      if (await run(() => probe.landed())) return true;
    }
    throw new Error(`No press reaches ${JSON.stringify(targets)}`);
  }

  /** Waits until a function, run in the page, gives something, and gives that. */
  const until = (code, ...args) =>
    engine.evaluate(
      `probe.until(() => (${code})(...${JSON.stringify(args)}), ${JSON.stringify(`${code} ${args}`)})`,
    );

  return {
    run,
    until,
    tapAny,
    tap: (target) => tapAny([target]),
    see: (target) => until((sought) => Boolean(probe.find(sought)), target),
    read: (target, attribute) =>
      until((sought, name) => probe.find(sought)?.getAttribute(name), target, attribute),
    async fill(target, text) {
      await tapAny([target]);
      await engine.type(text);
      await until((sought, value) => probe.find(sought).value === value, target, text);
    },
    /** Draws through points that are given as fractions of the target's width. */
    async draw(target, points) {
      const box = await run((sought) => probe.surface(sought), target);
      const place = (start, fraction) => Math.round(start + fraction * box.width);
      await engine.stroke(points.map(({ x, y }) => ({ x: place(box.x, x), y: place(box.y, y) })));
    },
    goto: (path) => leaveBy(() => engine.goto(new URL(path, origin).href)),
    reload: () => leaveBy(engine.reload),
    /** Goes into the frame that a function gives. */
    enterFrame: (code) => engine.enterFrame(`(${code})()`),
    leaveFrame: engine.leaveFrame,
    resize: engine.resize,
    screenshot: engine.screenshot,
  };
}
