import { expect, seatPlayers, statusOf, test } from "./kit.ts";

/** A stand-in for the lock, which a browser with no screen refuses. It is dropped when the page is hidden. */
function standIn() {
  window.locks = new Set();
  navigator.wakeLock.request = async () => {
    if (window.refusing) throw new DOMException("No tap yet", "NotAllowedError");
    const lock = { release: async () => window.locks.delete(lock) };
    window.locks.add(lock);
    return lock;
  };
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

async function sitDown(server, visitor, request) {
  const page = await visitor({ screen: "phone" });
  await page.addInitScript(standIn);
  await page.clock.install();
  const players = [{ page, name: "Zoé" }, { name: "Max" }];
  const table = await seatPlayers(server, { game: "harmone", players, ...request });
  return { page, table, locks: () => page.evaluate(() => window.locks.size) };
}

test("the screen stays awake in a live game, again after a return or a refusal, and no longer at the end", async ({
  server,
  visitor,
}) => {
  const { page, table, locks } = await sitDown(server, visitor, { clock: { seconds: 120 } });
  await expect.poll(locks).toBe(1);
  await page.evaluate(() => window.setHidden(true));
  expect(await locks()).toBe(0);
  await page.evaluate(() => window.setHidden(false));
  await expect.poll(locks).toBe(1);
  await page.evaluate(() => {
    window.refusing = true;
    window.setHidden(true);
    window.setHidden(false);
    window.refusing = false;
  });
  expect(await locks()).toBe(0);
  await statusOf(page).tap();
  await expect.poll(locks).toBe(1);
  await table.send(1, { type: "resign" });
  await expect.poll(locks).toBe(0);
});

test("a slow game lets the screen sleep", async ({ server, visitor }) => {
  const daily = await sitDown(server, visitor, { clock: { seconds: 86_400 } });
  const stalled = await sitDown(server, visitor, {});
  await expect.poll(stalled.locks).toBe(1);
  await stalled.page.clock.fastForward("16:00");
  await expect.poll(stalled.locks).toBe(0);
  expect(await daily.locks()).toBe(0);
});
