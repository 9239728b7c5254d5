import { readFileSync } from "node:fs";
import { colord } from "colord";
import { expect, test } from "vitest";
import { accentOf } from "#client/embed/accent.ts";

const THEME = readFileSync("client/ui/theme.css", "utf8");
const halves = (text) => /light-dark\((#\w+), (#\w+)\)/.exec(text).slice(1);
const themed = (name) => halves(THEME.slice(THEME.indexOf(`--${name}:`)));

test("every colour keeps text readable, on it and in it, in both themes", () => {
  const grounds = ["page", "surface", "sunken", "on-accent"].map(themed);
  let least = Infinity;
  for (let colour = 0; colour < 4096; colour++) {
    const text = `#${colour.toString(16).padStart(3, "0")}`;
    const style = accentOf(text);
    expect(style["--brand"]).toBe(colord(text).toHex());
    const contrasts = [style["--accent-light"], style["--accent-dark"]].flatMap((shade, theme) =>
      grounds.map((ground) => colord(shade).contrast(ground[theme])),
    );
    least = Math.min(least, colord(style["--brand"]).contrast(style["--on-brand"]), ...contrasts);
  }
  expect(least).toBeGreaterThanOrEqual(4.5);
});

test.each([
  ["teal", "#008080"],
  [" #0A7D55 ", "#0a7d55"],
  ["rgb(255 0 0 / 10%)", "#ff0000"],
  ["hsl(240, 100%, 50%)", "#0000ff"],
])("%s is a colour", (text, hex) => {
  expect(accentOf(text)["--brand"]).toBe(hex);
});

test.each([
  "",
  "transparent",
  "#12",
  "red; display: none",
  "url(/icon.svg)",
  "var(--ink)",
  "constructor",
  "__proto__",
])("%j is none", (text) => expect(accentOf(text)).toBeNull());
