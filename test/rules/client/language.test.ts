import { expect, test } from "vitest";
import { loadWords } from "#client/ui/area.ts";
import { language } from "#client/ui/language.ts";
import { listOf, percent, tenths } from "#client/ui/phrasing.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";

test.each(["en-GB", "fr"])("lists and percentages are written as Intl writes them in %s", (tag) => {
  language.value = tag.slice(0, 2);
  for (const type of ["conjunction", "disjunction"]) {
    for (const length of [0, 1, 2, 3, 4]) {
      const names = ["Ana", "Bo", "Cy", "Di"].slice(0, length);
      expect(listOf(names, type)).toBe(new Intl.ListFormat(tag, { type }).format(names));
    }
  }
  for (const chance of [0, 0.07, 0.336, 1]) {
    const written = new Intl.NumberFormat(tag, { style: "percent" }).format(chance);
    expect(percent(chance)).toBe(written.replace("\u202f", "\u00a0"));
  }
});

test.each(LANGUAGES)("tenths are written as Intl writes them in %s", async (code) => {
  await loadWords(code);
  language.value = code;
  for (const value of [0, 0.04, 0.25, 2, 3.96, 12.34])
    expect(tenths(value)).toBe(value.toLocaleString(code, { maximumFractionDigits: 1 }));
});

test("a Spanish conjunction changes before its own sound", async () => {
  await loadWords("es");
  language.value = "es";
  for (const type of ["conjunction", "disjunction"]) {
    for (const last of ["Bo", "Irene", "Hilda", "Hielo", "Olga", "Hoguera", "8"]) {
      const names = ["Ana", last];
      expect(listOf(names, type)).toBe(new Intl.ListFormat("es", { type }).format(names));
    }
  }
});

test("a percentage says 0 or 100 only of what is certain", () => {
  language.value = "en";
  expect([0.001, 0.999].map(percent)).toEqual(["1%", "99%"]);
});
