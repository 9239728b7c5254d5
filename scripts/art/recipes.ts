// An `.art` file has one picture a line: its name, its setting (or `-`), then its parts from back
// to front, split by `|`. docs/adding-a-game.md gives the format.

export interface Layer {
  part: string;
  /** The middle and the width, on a square of 100. */
  x: number;
  y: number;
  size: number;
  /** In degrees, clockwise. */
  turn: number;
  flipped: boolean;
  tint: string | null;
}

export interface Recipe {
  name: string;
  setting: string | null;
  layers: Layer[];
}

function readLayer(text: string): Layer {
  const [part = "", ...words] = text.trim().split(/\s+/);
  const tint = words.find((word) => /^#[0-9a-f]{6}$/.test(word)) ?? null;
  const figures = words.filter((word) => word !== tint && word !== "flip").map(Number);
  if (!part || figures.some(Number.isNaN) || figures.length > 4) {
    throw new Error(`"${text.trim()}" is not PART [X Y SIZE [TURN]] [flip] [#rrggbb]`);
  }
  const [x = 50, y = 52, size = 80, turn = 0] = figures;
  return { part, x, y, size, turn, flipped: words.includes("flip"), tint };
}

export function readRecipes(source: string): Recipe[] {
  return source.split(/\r?\n/).flatMap((line) => {
    if (/^\s*(\/\/|$)/.test(line)) return [];
    const [, name, setting, parts = ""] = /^(\S+)\s+(\S+)(?:\s+(.+))?$/.exec(line.trim()) ?? [];
    if (!name || !setting) throw new Error(`"${line}" is not NAME SETTING [PART | PART …]`);
    const layers = parts ? parts.split("|").map(readLayer) : [];
    return { name, setting: setting === "-" ? null : setting, layers };
  });
}
