import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import names from "colord/plugins/names";

extend([a11y, names]);

/** WCAG AA for text, with room for rounding. */
const READABLE = 4.6;
const LONGEST = 64;
/** Of each theme's backgrounds in `theme.css`, the one on which text is hardest to read. */
const GROUNDS = { light: "#ebe0cb", dark: "#262031" };

function readableOn(ground: string, colour: Colord): string {
  const step = colord(ground).isDark() ? 0.02 : -0.02;
  let shade = colour;
  while (shade.contrast(ground) < READABLE) shade = shade.lighten(step);
  return shade.toHex();
}

/**
 * The style properties for a site's colour, or null if the text is none. Only figures come out,
 * never the text. `--brand` is the colour itself, and each accent a shade that serves as text.
 */
export function accentOf(text: string): Record<string, string> | null {
  const read = colord(text.length > LONGEST ? "" : text.trim());
  if (!read.isValid() || read.alpha() === 0) return null;
  const brand = colord(read.alpha(1).toHex());
  return {
    "--brand": brand.toHex(),
    "--on-brand": brand.contrast("#fff") >= brand.contrast("#000") ? "#ffffff" : "#000000",
    "--accent-light": readableOn(GROUNDS.light, brand),
    "--accent-dark": readableOn(GROUNDS.dark, brand),
  };
}

export function applyAccent(text: string): void {
  const properties = accentOf(text);
  const root = document.documentElement;
  if (!properties) console.warn("Tablée: accent is not a colour such as #0a7d55 or teal:", text);
  root.toggleAttribute("data-accent", properties !== null);
  for (const [name, value] of Object.entries(properties ?? {})) root.style.setProperty(name, value);
}
