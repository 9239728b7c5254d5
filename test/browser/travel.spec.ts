import sharp from "sharp";
import { seeded } from "#shared/engine/chance.ts";
import { GAMES } from "#shared/games/registry.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { openPosition } from "./decisions.ts";
import { expect } from "./kit.ts";
import { seededTable, test } from "./seeded-kit.ts";

// A piece's box can be right while it is painted elsewhere, so this looks at pixels.
test("a piece of an SVG board is painted where it is, all through its journey", async ({
  server,
  visitor,
}) => {
  const game = GAMES.get("spell-master");
  const position = [...positionsOf(game, "travel")].find(({ move }) => move.path?.length > 2);
  const page = await visitor({ screen: "phone", animation: "normal" });
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      const journey = animate.call(this, frames, timing);
      if (!this.matches(".sm-pawn[data-via]")) return journey;
      journey.playbackRate = 1e-6;
      journey.currentTime = timing.duration / 2;
      this.dataset.underWay = "";
      for (const part of this.querySelectorAll("*")) part.style.fill = "#f0f";
      return journey;
    };
  });
  const table = await openPosition(server, page, game, position);
  const { n } = (await table.snapshot(position.seat)).seats[position.seat];
  await table.send(position.seat, { type: "move", n, move: position.move });

  const box = await page.locator("[data-under-way]").boundingBox();
  const { data, info } = await sharp(await page.screenshot())
    .raw()
    .toBuffer({ resolveWithObject: true });
  const painted = [];
  for (let pixel = 0; pixel < info.width * info.height; pixel++) {
    const [red, green, blue] = data.subarray(pixel * info.channels);
    if (red > 240 && green < 20 && blue > 240) {
      painted.push([pixel % info.width, Math.floor(pixel / info.width)]);
    }
  }
  const isOutside = ([x, y]) =>
    x < box.x - 2 || x > box.x + box.width + 2 || y < box.y - 2 || y > box.y + box.height + 2;
  expect(painted.length).toBeGreaterThan(20);
  expect(painted.filter(isOutside).length).toBe(0);
});

// All that inherits it is styled again at each beat.
test("a beat's length reaches what is animated, and no other part of the board", async ({
  server,
  visitor,
}) => {
  const game = GAMES.get("raid");
  const table = await seededTable(server, game, { names: ["Zoé"] });
  const page = await table.open(await visitor({ screen: "phone", animation: "normal" }));
  await page.evaluate(() => {
    new MutationObserver(() => {
      const floating = document.querySelector(".tt-floating");
      if (!floating) return;
      const own = getComputedStyle(floating);
      window.seen ??= {
        lasts: Math.round(Number.parseFloat(own.animationDuration) * 1000),
        pace: Math.round(Number.parseFloat(own.getPropertyValue("--pace"))),
        inherited: getComputedStyle(floating.parentElement).getPropertyValue("--pace"),
      };
    }).observe(document.body, { subtree: true, childList: true });
  });
  for (let now = await table.snapshot(0); now.view.boss.damage === 0; ) {
    const move = game.bot(now.view, "normal", seeded("driver"));
    await table.send(0, { type: "move", n: now.seats[0].n, move });
    now = await table.snapshot(0);
  }
  const seen = await (await page.waitForFunction(() => window.seen)).jsonValue();
  expect(seen).toEqual({ lasts: seen.pace, pace: seen.pace, inherited: "" });
});
