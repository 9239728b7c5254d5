import { once } from "node:events";
import { createServer } from "node:http";
import { Caller } from "#test/fixtures/caller.ts";
import { boardOf, expect, expectAccessible, seatPlayers, test } from "./kit.ts";
import { bossHpOf, dealDamage, handOf, playRaidUntil } from "./raid-driver.ts";

const LISTEN = `<script>
  window.heard = [];
  for (const type of ["tablee-ready", "tablee-finished"]) {
    addEventListener(type, ({ target, detail }) => heard.push({ type, id: target.id, detail }));
  }
</script>`;

/** Opens a club's page, which is served from another origin. */
async function clubPage(visitor, body, headers = {}) {
  const club = createServer((_request, response) => {
    response.writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      Connection: "close",
      ...headers,
    });
    response.end(
      `<!doctype html><title>Club</title><style>button{display:none!important}</style>${LISTEN}${body}`,
    );
  });
  await once(club.listen(0, "127.0.0.1"), "listening");
  const page = await visitor();
  await page.goto(`http://localhost:${club.address().port}/`);
  club.close();
  return page;
}

const loader = (server) => `<script src="${server.origin}/embed.js" async></script>`;
const heard = (page) => page.evaluate(() => window.heard);

async function winRaid(frame) {
  await frame.getByRole("button", { name: "Start the raid" }).click();
  await dealDamage(frame, 900);
  await playRaidUntil([frame], frame.getByText("Damage done"));
}

test("a page on another origin embeds two helpers, and plays one to its end", async ({
  server,
  visitor,
}) => {
  const page = await clubPage(
    visitor,
    `${loader(server)}<tablee-raid id="a" lang="en" level="1" mode="light"></tablee-raid>
     <tablee-raid id="b" lang="fr" boss="cindrake" level="3" theme="dark"></tablee-raid>`,
  );
  const [first, second] = ["#a", "#b"].map((id) => page.frameLocator(`${id} iframe`));
  await expect.poll(async () => (await heard(page)).map(({ id }) => id).sort()).toEqual(["a", "b"]);
  await expect(second.locator("html")).toHaveAttribute("lang", "fr");
  await expect(second.locator("html")).toHaveAttribute("data-theme", "dark");
  await winRaid(first);
  await expect
    .poll(async () => (await heard(page)).slice(2))
    .toMatchObject([{ type: "tablee-finished", id: "a", detail: { won: true } }]);
  await expect(handOf(second)).toHaveCount(0);

  for (const [id, frame] of [
    ["#a", first],
    ["#b", second],
  ]) {
    const gap = async () =>
      (await page.locator(id).boundingBox()).height -
      (await frame.locator("main").evaluate((main) => main.offsetHeight));
    await expect.poll(async () => Math.abs(await gap())).toBeLessThan(2);
  }
  expect(await page.context().cookies()).toEqual([]);
});

test("a sandboxed iframe, with no origin and no storage, plays a raid to its end", async ({
  server,
  visitor,
}) => {
  const page = await clubPage(
    visitor,
    `<iframe sandbox="allow-scripts" width="600" height="850" src="${server.origin}/embed/raid?lang=en#?secret=abc"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  expect(await frame.locator("main").evaluate(() => window.origin)).toBe("null");
  await winRaid(frame);
  expect(await bossHpOf(frame)).toBe(0);
});

test("a sandboxed iframe draws the raid's creatures", async ({ server, visitor }) => {
  const page = await clubPage(
    visitor,
    `<iframe sandbox="allow-scripts" width="600" height="850" src="${server.origin}/embed/raid?lang=en&mode=full"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Start the raid" }).click();
  const picture = frame.locator(".raid-portrait use").first();
  await expect.poll(() => picture.evaluate((use) => use.getBBox().width)).toBeGreaterThan(0);
});

test("the element works inside a sandboxed page too, and heeds no other window", async ({
  server,
  visitor,
}) => {
  const page = await clubPage(
    visitor,
    `${loader(server)}<tablee-raid id="a" lang="en"></tablee-raid>`,
    {
      "Content-Security-Policy": "sandbox allow-scripts",
    },
  );
  await expect.poll(() => heard(page)).toMatchObject([{ type: "tablee-ready" }]);
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("message", ({ source }) => source === window && done());
        postMessage({ tablee: "finished" }, "*");
      }),
  );
  expect(await heard(page)).toHaveLength(1);
});

test("a live table can be embedded", async ({ server, visitor }) => {
  const table = await seatPlayers(server, { game: "raid", players: [{ name: "Zoé" }] });
  const page = await clubPage(
    visitor,
    `${loader(server)}<tablee-table id="t" table="${table.id}"></tablee-table>`,
  );
  await expect(boardOf(page.frameLocator("iframe"))).toBeVisible();
  await table.send(0, { type: "resign" });
  await expect
    .poll(async () => (await heard(page)).map(({ type }) => type))
    .toEqual(["tablee-ready", "tablee-finished"]);
});

test("a form works in a sandboxed frame", async ({ server, visitor }) => {
  const table = await new Caller(server.origin).table();
  const page = await clubPage(
    visitor,
    `<iframe sandbox="allow-scripts" width="600" height="800" src="${server.origin}/embed/table/${table.id}"></iframe>`,
  );
  const name = page.frameLocator("iframe").getByLabel("Your name");
  await name.fill("Zoé");
  await name.press("Enter");
  await expect.poll(async () => (await table.see()).seats[0].name).toBe("Zoé");
});

test("the snippet page builds the two lines, with a live preview that leaves the site's language alone", async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/embedding");
  await page.getByRole("radio", { name: "Français" }).check();
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await expect(page.getByLabel("Code to paste")).toHaveValue(
    `${loader(server)}\n<tablee-raid lang="fr" level="2"></tablee-raid>`,
  );
  await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("lang", "fr");
  await page.reload();
  await expect(page.getByLabel("Code to paste")).toBeVisible();
  await expectAccessible(page);
});
