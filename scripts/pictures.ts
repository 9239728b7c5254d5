import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { runnerImport } from "vite";
import { edition } from "./edition.ts";
import { drawings } from "./icons.ts";
import { offeredGames } from "./settings.ts";

interface Preview {
  id: string;
  words: object;
  svg: string;
}

const CARD = { width: 1200, height: 630 };

/** The site's own picture: its icon, on a wall of the covers of the games on offer. */
async function drawSite(site: string): Promise<void> {
  const covers = offeredGames().map((id) => join(site, `previews/${id}.jpg`));
  const [width, height] = [CARD.width / 3, CARD.height / 3];
  const icon = sharp(join(site, "icon.svg"), { density: 200 }).png();
  const tiles = [0, 1, 2, 3, 5, 6, 7, 8].map(async (cell, index) => ({
    input: await sharp(covers[index % covers.length])
      .resize(width, height)
      .toBuffer(),
    left: (cell % 3) * width,
    top: Math.floor(cell / 3) * height,
  }));
  await sharp({ create: { ...CARD, channels: 3, background: "#f5edde" } })
    .composite([...(await Promise.all(tiles)), { input: await icon.toBuffer() }])
    .jpeg()
    .toFile(join(site, "previews/site.jpg"));
}

/** Messaging apps and home screens take no SVG, so the covers and the icon are drawn as bitmaps. */
export async function drawPictures(site: string): Promise<void> {
  const { module } = await runnerImport<{ previews: Preview[] }>("/client/games/previews.tsx", {
    plugins: [edition(), drawings()],
    logLevel: "warn",
  });
  mkdirSync(join(site, "previews"), { recursive: true });
  for (const { id, words, svg } of module.previews) {
    const whole = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
    await sharp(Buffer.from(whole), { density: 216 })
      .jpeg()
      .toFile(join(site, `previews/${id}.jpg`));
    writeFileSync(join(site, `previews/${id}.json`), JSON.stringify(words));
  }
  await drawSite(site);
  for (const size of [192, 512]) {
    const icon = sharp(join(site, "icon.svg"), { density: (72 * size) / 64 });
    await icon.png().toFile(join(site, `icon-${size}.png`));
  }
}
