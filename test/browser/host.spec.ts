import { Caller } from "#test/fixtures/caller.ts";
import {
  boardOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  switchLanguage,
  test,
} from "./kit.ts";

const ADMIN_TOKEN = "a-token-for-the-tests";
const CONTACT = "host@tablee.example";

test.use({
  serverEnv: [{ ADMIN_TOKEN, CONTACT, IDLE_TABLE_DAYS: "12" }, { scope: "worker" }],
  serverFlags: [[], { scope: "worker" }],
});

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the site's host reads a report, watches its unfinished game and erases the table", async ({
  visitor,
  server,
}) => {
  const table = await new Caller(server.origin).playing(["human", "human"], { listed: true });
  await table.play(3);
  await table.must(table.keys[1], { type: "report", reason: "stalling" });
  const player = await visitor();
  await player.goto(`/t/${table.id}#key=${table.host}`);
  await expect(boardOf(player)).toBeVisible();

  const page = await visitor({ screen: "phone" });
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("/admin");
  const token = page.getByLabel("Admin token");
  await token.fill("a guess é");
  await token.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("This is not the admin token.");
  await token.fill(ADMIN_TOKEN);
  await token.press("Enter");
  await expect(page.getByRole("listitem")).toContainText("holding up the game ×1");
  await expect(page.getByRole("row", { name: /raid 1 0$/ })).toBeVisible();
  await expect(page.getByText(/Rows written\s*[1-9]\d* \/ 100,000/)).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole("link", { name: "Watch the replay" }).click();
  await page.getByRole("slider", { name: "Move" }).press("End");
  await expect(page.getByText("3/3")).toBeVisible();
  await button(page, "Seat, link and fairness").click();
  await expect(page.getByText("That can be checked once the game is over.")).toBeVisible();
  await page.goBack();

  await button(page.getByRole("listitem"), "Close and erase").click();
  await expect(page.getByText("No report is waiting.")).toBeVisible();
  await expect(player.getByRole("heading", { name: "This table does not exist" })).toBeVisible();

  const other = await new Caller(server.origin).table();
  await page.getByLabel("Its link").fill(`${server.origin}/t/${other.id}`);
  await button(page, "Close and erase").click();
  await expect.poll(async () => (await other.see()).error?.code).toBe("no_table");

  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect([...addresses, kept].join()).not.toContain(ADMIN_TOKEN);
});

test("every page leads to the privacy and parents' pages, which give this server's own facts", async ({
  visitor,
}) => {
  const page = await visitor({ screen: "phone" });
  const footer = page.getByRole("contentinfo");
  for (const path of ["/", "/lobby", "/new/raid", "/rules/harmone", "/raid", "/nowhere"]) {
    await page.goto(path);
    await expect(footer.getByRole("link")).toHaveText(["For parents", "Privacy"]);
  }
  const contact = page.getByRole("link", { name: CONTACT });
  for (const title of ["For parents", "Privacy"]) {
    await footer.getByRole("link", { name: title }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(contact).toHaveAttribute("href", `mailto:${CONTACT}`);
    await expectAccessible(page);
  }
  await expect(page.getByText(/deleted 12 days after .* or 1 day after/)).toBeVisible();
  await switchLanguage(page, "Français");
  await expect(page.getByText(/effacée 12\sjours après/)).toBeVisible();
  await expectNoSidewaysScroll(page);

  await page.goto("/play/raid");
  await button(page, "Menu").click();
  await expect(page.getByRole("link", { name: "Pour les parents" })).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
});
