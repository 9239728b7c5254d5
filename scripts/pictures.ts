import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { runnerImport } from "vite";
import { edition } from "./edition.ts";
import { drawings } from "./icons.ts";

interface Preview {
  id: string;
  words: object;
  svg: string;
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
  for (const size of [192, 512]) {
    const icon = sharp(join(site, "icon.svg"), { density: (72 * size) / 64 });
    await icon.png().toFile(join(site, `icon-${size}.png`));
  }
}
