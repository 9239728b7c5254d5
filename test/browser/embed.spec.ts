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
  addEventListener("tablee-progress", ({ detail }) => (window.progress = detail));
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
  page.context().on("close", () => club.close());
  return page;
}

const loader = (server) => `<script src="${server.origin}/embed.js" async></script>`;
const heard = (page) => page.evaluate(() => window.heard);

/** The element is as tall as what its frame shows. */
async function expectFitted(page, id) {
  const main = page.frameLocator(`${id} iframe`).locator("main");
  const gap = async () =>
    (await page.locator(id).boundingBox()).height -
    (await main.evaluate(({ offsetHeight }) => offsetHeight));
  await expect.poll(async () => Math.abs(await gap())).toBeLessThan(2);
}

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

  for (const id of ["#a", "#b"]) await expectFitted(page, id);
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
  await expect(frame.locator("main")).toContainText("it is lost if the page is reloaded");
  for (const [name, path] of [
    ["Print kit", "print"],
    ["Make your own Boss", "boss"],
  ]) {
    await frame.getByRole("link", { name }).click();
    await expect(frame.getByLabel("Link to copy")).toHaveValue(
      `${server.origin}/raid/${path}?boss=drednaw`,
    );
    await frame.getByRole("button", { name: "Close" }).click();
  }
  await winRaid(frame);
  expect(await bossHpOf(frame)).toBe(0);
  await expect(frame.locator("main")).toContainText("it is lost if the page is reloaded");
});

test("each page keeps its own fights across a reload, script or none, unless they have one name", async ({
  server,
  visitor,
}) => {
  const page = await clubPage(
    visitor,
    `${loader(server)}<tablee-raid id="a"></tablee-raid><tablee-raid id="b" name="Cup"></tablee-raid>
     <p id="c"><iframe width="600" height="850" src="${server.origin}/embed/raid"></iframe></p>`,
  );
  const ids = ["#a", "#b", "#c"];
  const frames = ids.map((id) => page.frameLocator(`${id} iframe`));
  const expectHp = (index, hp) => expect.poll(() => bossHpOf(frames[index])).toBe(hp);
  for (const [index, frame] of frames.entries()) {
    await frame.getByRole("button", { name: "Start the raid" }).click();
    await dealDamage(frame, 100 * (index + 1));
    await expect(frame.getByRole("button", { name: "Undo" })).toBeEnabled();
    // A frame that is still growing would move the next one from under its click.
    if (index < 2) await expectFitted(page, ids[index]);
  }
  await page.reload();
  for (const [index, hp] of [1500, 1400, 1300].entries()) await expectHp(index, hp);

  await page.goto(new URL("/another", page.url()).href);
  await expectHp(1, 1400);
  for (const frame of [frames[0], frames[2]]) {
    await expect(
      frame.getByRole("region", { name: "Saved raids" }).getByRole("listitem"),
    ).toHaveCount(3);
  }
  const opened = page.context().waitForEvent("page");
  await frames[0].getByRole("link", { name: "Print kit" }).click();
  await expect(await opened).toHaveURL(`${server.origin}/raid/print?boss=drednaw`);
  await page.goBack();
  for (const [index, hp] of [1500, 1400, 1300].entries()) await expectHp(index, hp);
});

test("a named embed in a site's colour reports its progress, and each end under one id", async ({
  server,
  visitor,
}) => {
  const page = await clubPage(
    visitor,
    `${loader(server)}<tablee-raid name="<i>Cup</i>" accent="yellow"></tablee-raid>`,
  );
  const frame = page.frameLocator("iframe");
  const start = frame.getByRole("button", { name: "Start the raid" });
  await expect(frame.getByRole("heading", { name: "<i>Cup</i>" })).toBeVisible();
  await expect(start).toHaveCSS("background-color", "rgb(255, 255, 0)");
  await expect(start).toHaveCSS("color", "rgb(0, 0, 0)");
  await frame.getByText("Name the pairs").click();
  await frame.getByLabel("Player 1").fill("Léa");
  await start.click();
  await dealDamage(frame, 900);
  const progress = () => page.evaluate(() => window.progress);
  await expect
    .poll(progress)
    .toMatchObject({ name: "<i>Cup</i>", hp: 1600, damage: 900, rounds: 1 });
  await dealDamage(frame, 700);
  await expect(frame.getByText("Damage done")).toBeVisible();
  await frame.getByRole("button", { name: "Undo" }).click();
  await dealDamage(frame, 700);

  const detail = {
    id: (await progress()).id,
    name: "<i>Cup</i>",
    won: true,
    reason: "boss_defeated",
    boss: "Drednaw",
    level: 1,
    rounds: 1,
    hp: 1600,
    damage: 1600,
    knockOuts: 0,
    pairs: [900, 700, 0, 0].map((damage, pair) => ({ name: pair === 0 ? "Léa" : null, damage })),
  };
  expect(detail.id).toMatch(/^\w{12}$/);
  const ends = async () => (await heard(page)).slice(1).map((event) => event.detail);
  await expect.poll(ends).toEqual([detail, detail]);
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
  await page.getByLabel("Name (optional)").fill('"A" & B');
  await page.getByLabel("Use my site’s colour").check();
  await expect(page.getByLabel("Code to paste")).toHaveValue(
    `${loader(server)}\n<tablee-raid lang="fr" level="2" name="&#34;A&#34; &#38; B" accent="#0a7d55"></tablee-raid>`,
  );
  await expect(page.frameLocator("iframe").getByRole("heading", { name: '"A" & B' })).toBeVisible();
  await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("lang", "fr");
  await page.reload();
  await expect(page.getByLabel("Code to paste")).toBeVisible();
  await expectAccessible(page);
});
