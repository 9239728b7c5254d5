import { aliasName } from "#shared/protocol/aliases.ts";
import { Caller } from "#test/fixtures/caller.ts";
import {
  endingOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  seatPlayers,
  test,
} from "./kit.ts";

test.use({ serverFlags: [[], { scope: "worker" }] });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const seatsOf = (page) => page.locator(".waiting-seats li");

async function waitingTable(server, host, request) {
  const table = await new Caller(server.origin).table({ game: "raid", seats: 3, ...request });
  await table.must(table.host, { type: "sit", name: "Ana" });
  await host.goto(`/t/${table.id}#key=${table.host}`);
  await expect(seatsOf(host)).toHaveCount(3);
  return table;
}

test("strangers see drawn names in their own language, and a mute outlasts a reload", async ({
  server,
  visitor,
}) => {
  const host = await visitor({ screen: "phone", locale: "fr-FR" });
  const guest = await visitor({ name: "tu habites où ?" });
  const table = await waitingTable(server, host, { listed: true });
  await guest.goto(`/t/${table.id}`);
  await expect(guest.getByLabel("Your name")).toHaveCount(0);
  await button(guest, "Join the table").click();
  await expect(button(guest, "Draw another name")).toBeVisible();
  const first = await seatsOf(guest).nth(1).locator("strong").textContent();
  await button(guest, "Draw another name").click();
  await expect(seatsOf(guest).nth(1)).not.toContainText(first);

  const { alias } = (await table.see()).seats[1];
  const inFrench = aliasName(alias, "fr");
  await expect(seatsOf(guest).nth(1)).toContainText(aliasName(alias, "en"));
  await button(guest, "Hello!").click();
  await expect(host.locator(".log")).toContainText(`${inFrench} Bonjour`);
  await expect(host.locator("body")).not.toContainText("habites");
  await expectAccessible(host);
  await expectNoSidewaysScroll(host);

  await host.getByLabel(RegExp(`Masquer les messages\\s: ${inFrench}`)).check();
  await host.reload();
  await expect(host.getByLabel(RegExp(`Masquer les messages\\s: ${inFrench}`))).toBeChecked();
  await expect(host.locator(".log")).not.toContainText("Bonjour");
  await button(host, "Signaler cette table").click();
  await button(host, "Quelqu’un est méchant").click();
  await expect(host.getByText("Votre signalement est envoyé")).toBeVisible();
});

test("a friend picks a picture; removed, they are told, and a locked table says so", async ({
  server,
  visitor,
}) => {
  const [host, guest, third] = [
    await visitor(),
    await visitor({ screen: "phone", name: "ana " }),
    await visitor(),
  ];
  const table = await waitingTable(server, host);
  await guest.goto(`/t/${table.id}`);
  await guest.getByRole("radio", { name: "Crab" }).check();
  await expectAccessible(guest);
  await expectNoSidewaysScroll(guest);
  await button(guest, "Join the table").click();
  await expect(guest.getByText("Anyone with this table's link can read this.")).toBeVisible();
  expect((await table.see()).seats[1]).toMatchObject({ name: "ana 2", picture: "crab" });

  await button(host, "Remove ana 2").click();
  const told = guest.getByRole("heading", { name: "The host has removed you from this table" });
  await expect(told).toBeVisible();
  await guest.reload();
  await expect(told).toBeVisible();

  await host.getByLabel("Lock the table").click();
  await expect(host.getByText("Only those at this table can read this.")).toBeVisible();
  await third.goto(`/t/${table.id}`);
  await expect(
    third.getByRole("heading", { name: "The host has locked this table" }),
  ).toBeVisible();
});

test("the host erases a finished table, for everyone", async ({ server, visitor }) => {
  const [host, guest] = [await visitor(), await visitor()];
  const players = [host, guest].map((page, seat) => ({ page, name: `Player ${seat}` }));
  const table = await seatPlayers(server, { game: "quidditch", players });
  await table.send(1, { type: "resign" });
  await endingOf(host).getByRole("button", { name: "Close" }).click();
  await button(host, "Menu").click();
  await button(host, "Erase this table").click();
  await host
    .getByRole("dialog", { name: "Erase this table" })
    .getByRole("button", { name: "Erase this table" })
    .click();
  for (const page of [host, guest]) {
    await expect(page.getByRole("heading", { name: "This table does not exist" })).toBeVisible();
  }
});
