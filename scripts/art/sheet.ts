import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { optimize } from "svgo";
import type { Plugin } from "vite";
import { type Layer, readRecipes } from "./recipes.ts";
import { tinted } from "./tint.ts";

const OWN_ART = new URL("../../client/tabletop/art/", import.meta.url);
/** Parts are drawn on a square of this side. */
const PART_SIDE = 32;

function drawingsIn(file: string): Map<string, string> {
  const symbols = readFileSync(new URL(file, OWN_ART), "utf8").matchAll(
    /<symbol id="([\w-]+)">(.*?)<\/symbol>/gs,
  );
  return new Map(
    [...symbols].map(([, id = "", body = ""]) => [id, body.replace(/\s*\n\s*/g, " ")]),
  );
}

function emoji(name: string): string | undefined {
  const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    "@iconify-json/fluent-emoji-flat/icons.json",
  );
  const body = set.icons[name]?.body;
  const plugins = [{ name: "convertPathData" as const, params: { floatPrecision: 2 } }];
  return body && optimize(`<g>${body}</g>`, { plugins }).data;
}

function placed({ x, y, size, turn, flipped }: Layer): string {
  const scale = Number((size / PART_SIDE).toFixed(3));
  return `translate(${x} ${y}) rotate(${turn}) scale(${flipped ? -scale : scale} ${scale}) translate(-16 -16)`;
}

/**
 * The drawings of a file of recipes, by id. Each picture has three symbols: `SHEET-NAME`, `SHEET-NAME-figure`
 * and `SHEET-NAME-setting`. The setting covers any box, and the figure fits inside it.
 */
export function sheetOf(sheet: string, source: string): Record<string, string> {
  const [own, settings] = [drawingsIn("parts.svg"), drawingsIn("settings.svg")];
  const drawings = new Map<string, string>();
  const usePart = (layer: Layer): string => {
    const id = `${sheet}_${layer.part}${layer.tint?.replace("#", "_") ?? ""}`;
    if (!drawings.has(id)) {
      const drawing = own.get(layer.part) ?? emoji(layer.part);
      if (!drawing) throw new Error(`${sheet}.art: there is no part "${layer.part}"`);
      drawings.set(id, `<g id="${id}">${layer.tint ? tinted(drawing, layer.tint) : drawing}</g>`);
    }
    return `<use href="#${id}" transform="${placed(layer)}"/>`;
  };
  const useSetting = (name: string): string => {
    const id = `${sheet}__${name}`;
    const drawing = settings.get(name);
    if (!drawing) throw new Error(`${sheet}.art: there is no setting "${name}"`);
    const box = 'viewBox="0 0 200 100" preserveAspectRatio="xMidYMax slice"';
    drawings.set(id, `<symbol id="${id}" ${box}>${drawing}</symbol>`);
    return `<use href="#${id}"/>`;
  };
  for (const { name, setting, layers } of readRecipes(source)) {
    const id = `${sheet}-${name}`;
    const addSymbol = (symbol: string, body: string, box = ""): void =>
      void drawings.set(symbol, `<symbol id="${symbol}"${box}>${body}</symbol>`);
    const figure = layers.map(usePart).join("");
    addSymbol(`${id}-figure`, figure, ' viewBox="0 0 100 100" overflow="visible"');
    addSymbol(`${id}-setting`, setting ? useSetting(setting) : "");
    addSymbol(id, `<use href="#${id}-setting"/><use href="#${id}-figure"/>`);
  }
  return Object.fromEntries(drawings);
}

/** Makes `NAME.art` a module whose default export is its sheet. */
export function artSheets(): Plugin {
  return {
    name: "art-sheets",
    transform(source, id) {
      if (!id.endsWith(".art")) return null;
      const code = `export default ${JSON.stringify(sheetOf(basename(id, ".art"), source))}`;
      return { code, map: null, moduleType: "js" };
    },
  };
}
