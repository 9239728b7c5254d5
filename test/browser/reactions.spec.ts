import { expect, expectAccessible, seatPlayers, test } from "./kit.ts";

for (const listed of [false, true]) {
  test(`a picture reaches the others at a ${listed ? "listed" : "private"} table, once, and not if muted`, async ({
    server,
    visitor,
  }) => {
    const [sender, reader] = [
      await visitor({ screen: "phone" }),
      await visitor({ locale: "fr-FR" }),
    ];
    const players = [
      { page: sender, name: "Zoé" },
      { page: reader, name: "Max" },
    ];
    await seatPlayers(server, { game: "harmone", listed, players });
    const react = async (name) => {
      await sender.getByRole("button", { name: "Send a picture" }).tap();
      await expectAccessible(sender);
      await sender.getByRole("button", { name }).tap();
    };
    const bubble = reader.locator(".bubbles use");
    await reader.clock.install();
    await react("Hooray!");
    await reader.clock.pauseAt(Date.now() + 1000);
    await expect(bubble).toHaveAttribute("href", "#reactions-hooray");
    await expect(reader.locator("#reactions-hooray")).toBeAttached();
    await expect(reader.locator(".side-log")).toContainText("Youpi");
    await reader.clock.resume();
    await expect(bubble).toHaveCount(0);
    await reader.reload();
    await expect(reader.locator(".side-log")).toContainText("Youpi");
    expect(await bubble.count()).toBe(0);

    await reader.getByRole("button", { name: "Menu" }).click();
    await reader
      .locator(".safety")
      .getByRole("checkbox")
      .or(reader.locator(".safety").getByRole("switch"))
      .first()
      .check();
    await reader.keyboard.press("Escape");
    await react("Wow!");
    await expect(sender.locator(".ticker")).toContainText("Wow!");
    await reader
      .getByRole("button", { name: "Envoyer une image" })
      .or(reader.getByRole("button", { name: "Merci" }))
      .click();
    if (!listed) await reader.getByRole("button", { name: "Merci" }).click();
    await expect(reader.locator(".side-log")).toContainText("Merci");
    expect(await reader.locator('.bubbles use[href$="wow"]').count()).toBe(0);
  });
}
