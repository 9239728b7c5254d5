import fc from "fast-check";
import { expect, test } from "vitest";
import { bossCode, readBossCode } from "#client/games/raid/helper/boss-link.ts";
import { language } from "#client/ui/language.ts";
import { BOSSES } from "#shared/games/raid/content/bosses.ts";

test("a Boss comes back from its code, whatever its names", () => {
  const name = fc.string({ unit: "binary", minLength: 1, maxLength: 30 });
  const property = fc.property(name, (text) => {
    const boss = { ...BOSSES.cindrake, name: text, attacks: [text, text, text] };
    expect(bossCode(boss)).toMatch(/^[\w-]+$/);
    expect(readBossCode(bossCode(boss))).toEqual({ value: boss });
  });
  fc.assert(property, { seed: 1 });
  expect(readBossCode(bossCode("mossmoth"))).toEqual({ value: "mossmoth" });
});

test("a code that is cut short, too long or out of bounds names its problem", () => {
  const problem = (code) => readBossCode(code).problem;
  language.value = "fr";
  expect(problem("@")).toContain("un code entier");
  expect(problem(bossCode({ ...BOSSES.drednaw, speed: 1 }))).toBe("speed\u00a0: Champ inconnu");
  language.value = "en";
  expect(problem(bossCode(BOSSES.drednaw).slice(0, -9))).toContain("a whole code");
  expect(problem("A".repeat(5000))).toContain("too long");
  expect(problem(bossCode({ ...BOSSES.drednaw, type: "plasma" }))).toMatch(
    /^type: Expected .*"plasma"$/,
  );
});
