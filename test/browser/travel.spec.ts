import sharp from "sharp";
import { GAMES } from "#shared/games/registry.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { openPosition } from "./decisions.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";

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
