export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const fingers = new WeakMap();

/** Sends touches with times of their own, so that a busy machine cannot stretch a gesture. */
async function fingerOn(page) {
  if (!fingers.has(page)) fingers.set(page, await page.context().newCDPSession(page));
  return (type, point, ms) =>
    fingers.get(page).send("Input.dispatchTouchEvent", {
      type,
      touchPoints: point ? [point] : [],
      ...(ms && { timestamp: ms / 1000 }),
    });
}

/** Taps each point in turn, `gap` ms after the last finger lifted. The page is drawn in between. */
export async function tapQuickly(page, points, gap = 150) {
  const touch = await fingerOn(page);
  let time = Date.now();
  for (const point of points) {
    await Promise.all([touch("touchStart", point, time), touch("touchEnd", null, time + 20)]);
    await page.waitForTimeout(gap);
    time += 20 + gap;
  }
}

export async function doubleTap(locator) {
  const point = await middleOf(locator);
  await tapQuickly(locator.page(), [point, point]);
}

/** Drags a piece by finger, or else by mouse, to a place that may light up only once it is lifted. */
export async function drag(piece, place, { touch = false } = {}) {
  const page = piece.page();
  const from = await middleOf(piece);
  const finger = touch && (await fingerOn(page));
  const move = (point) => (finger ? finger("touchMove", point) : page.mouse.move(point.x, point.y));
  if (!finger) await move(from);
  // Sent together, so that a busy machine does not make a long press of it.
  const pressed = finger ? finger("touchStart", from) : page.mouse.down();
  await Promise.all([
    pressed,
    move({ x: from.x, y: from.y - 20 }),
    move({ x: from.x, y: from.y - 30 }),
  ]);
  await place.waitFor();
  const { x, y, width, height } = await place.boundingBox();
  const to = { x: x + width / 2, y: y + height / 2 };
  await move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await move(to);
  await (finger ? finger("touchEnd") : page.mouse.up());
}

export async function longPress(locator, until) {
  const touch = await fingerOn(locator.page());
  await touch("touchStart", await middleOf(locator));
  await until.waitFor();
  await touch("touchEnd");
}

/** Does to a page what Chrome's translation does, with capitals for a language, and goes on doing it. */
export function translatePage(page) {
  return page.evaluate(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        const parent = text.parentElement;
        if (!text.data.trim() || parent.closest("font, svg, [translate=no]")) continue;
        const font = document.createElement("font");
        font.append(
          Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }),
        );
        parent.insertBefore(font, text);
        text.remove();
      }
    };
    translate();
    setInterval(translate, 50);
  });
}
