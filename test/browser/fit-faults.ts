export const PHONES = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
];

/** Runs in the page. */
function inspect(largeText) {
  const faults = [];
  const nameOf = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${element.textContent.slice(0, 24)}"`;
  const within = (inner, outer) =>
    inner.left >= outer.left - 2 &&
    inner.right <= outer.right + 2 &&
    inner.top >= outer.top - 2 &&
    inner.bottom <= outer.bottom + 2;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const board = document.querySelector(".board");
  const shown = [board, ...board.querySelectorAll("*")].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest(".visually-hidden, dialog, title, desc, defs"),
  );

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const table = board.querySelector(".tt-tabletop") ?? board;
  if (table.scrollWidth > table.clientWidth + 2 && largeText) faults.push("the board is too wide");
  for (const button of shown.filter((element) => element.matches(".tt-actions .button"))) {
    const box = button.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const covered = !button.contains(top) && !document.querySelector("dialog:modal");
    if (!within(box, screen) || covered) faults.push(`out of reach: ${nameOf(button)}`);
  }
  if (largeText) return faults;

  const status = document.querySelector(".status-line");
  if (status.scrollHeight > status.clientHeight + 3) faults.push(`cut: ${nameOf(status)}`);
  // A hand, a long list and a map that pans may hold more than they show.
  for (const element of shown.filter((each) => !each.closest(".tt-hand, [data-roams]"))) {
    const style = getComputedStyle(element);
    const scrolls =
      (/auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 2) ||
      (/auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth + 2);
    if (scrolls) faults.push(`scrolls: ${nameOf(element)}`);
    const speaks = [...element.childNodes].some((node) => node.data?.trim());
    const matters = speaks || element.matches("button, input, [role=button]");
    if (matters && !within(element.getBoundingClientRect(), board.getBoundingClientRect())) {
      faults.push(`out of sight: ${nameOf(element)}`);
    }
  }
  for (const element of shown.filter((each) => each.textContent.trim())) {
    const { overflow, textOverflow, webkitLineClamp } = getComputedStyle(element);
    const ownText = [...element.childNodes].some((node) => node.data?.trim());
    const cut =
      element.scrollWidth > element.clientWidth + 1 ||
      element.scrollHeight > element.clientHeight + 3;
    const saysSo = textOverflow === "ellipsis" || webkitLineClamp !== "none";
    if (ownText && cut && /hidden|clip/.test(overflow) && !saysSo) {
      faults.push(`cut with no sign: ${nameOf(element)}`);
    }
  }
  return faults;
}

/** What of a game is out of sight at the page's own size. */
export async function sightFaults(page) {
  await settled(page);
  return page.evaluate(inspect, false);
}

export function settled(page) {
  const frames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return page.evaluate(frames);
}

/**
 * What of a game is out of sight on each phone. With text half as large again the board may scroll
 * downwards, but the buttons must stay. `look` is called at each size.
 */
export async function fitFaults(page, look = () => {}) {
  const faults = [];
  const sizes = [...PHONES.map((size) => [size, false]), [PHONES[0], true]];
  for (const [size, largeText] of sizes) {
    const name = `${size.width}x${size.height}${largeText ? "-large-text" : ""}`;
    await page.setViewportSize(size);
    await page.evaluate((large) => {
      document.documentElement.style.fontSize = large ? "150%" : "";
    }, largeText);
    await settled(page);
    await look(name);
    faults.push(...(await page.evaluate(inspect, largeText)).map((fault) => `${name}: ${fault}`));
  }
  return faults;
}
