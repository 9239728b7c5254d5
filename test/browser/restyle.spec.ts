import { readdirSync, readFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { expect, test } from "./kit.ts";

// A room keeps the styles of each game that it has played. Chromium pools what all `:has()` rules
// may affect, so one whose subject has no class, tag or attribute, as in `.a:has(.b) > *`, makes
// every later game restyle its whole page at each move.

const BYSTANDERS = 1000;

/** How many elements are styled again when one that a `:has()` asks for is added. */
async function restyledUnder(page, css) {
  await page.setContent(`
    <style>${css}</style>
    <style>#anchor:has(#added) #subject { color: red }</style>
    <div id="anchor"><div id="subject"></div>${"<x-bystander></x-bystander>".repeat(BYSTANDERS)}</div>
  `);
  await page.evaluate(() => document.body.offsetTop);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.evaluate(() => {
    document.getElementById("subject").innerHTML = '<i id="added"></i>';
    return document.body.offsetTop;
  });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const restyles = traceEvents.filter(({ name }) => name === "UpdateLayoutTree");
  return Math.max(...restyles.map(({ args }) => args.elementCount ?? 0));
}

test("no style sheet makes a small change restyle the whole page", async ({ visitor }) => {
  const page = await visitor();
  expect(await restyledUnder(page, ".a:has(.b) > * { color: red }")).toBeGreaterThan(BYSTANDERS);
  const faulty = [];
  for (const file of readdirSync("dist/client/assets").filter((name) => name.endsWith(".css"))) {
    const css = readFileSync(`dist/client/assets/${file}`, "utf8");
    if (css.includes(":has(") && (await restyledUnder(page, css)) > BYSTANDERS) faulty.push(file);
  }
  expect(faulty).toEqual([]);
});

test("a tapped button lets go of the focus for its move's redraw, unheard, and takes it back", async ({
  visitor,
}) => {
  const file = "client/tabletop/tapped-focus.ts";
  const { code } = await transformWithOxc(readFileSync(file, "utf8"), file);
  const page = await visitor();
  await page.setContent(`
    <div class="tt-surface"><button>Play</button></div>
    <script type="module">
      ${code}
      const button = document.querySelector("button");
      window.seen = [];
      const redraw = () => seen.push(document.activeElement.tagName);
      button.onclick = () => sparingFocus(() => queueMicrotask(redraw));
      button.onfocus = button.onblur = ({ type }) => seen.push(type);
    </script>
  `);
  await page.getByRole("button").click();
  await expect(page.locator("button:not(:focus-visible)")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.seen)).toEqual(["focus", "BODY", "BUTTON"]);
});
