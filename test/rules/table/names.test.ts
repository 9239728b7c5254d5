import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { namesOf } from "#client/tabletop/names.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { likeness, tidyName } from "#shared/text/names.ts";
import { Kept } from "./kept.ts";

const CASES = new URL("../../../../shared/cases/names.json", import.meta.url);
const cases = existsSync(CASES) ? JSON.parse(readFileSync(CASES, "utf8")) : null;

function seated(names, request) {
  const kept = new Kept({ seats: 4, ...request });
  const answers = names.map((name, key) => kept.send(`key ${key}`, { type: "sit", name }));
  return { kept, answers, shown: kept.see().seats.flatMap(({ name }) => name ?? []) };
}

describe.skipIf(!cases)(cases ? "the cases" : "skipped: there are no cases of names", () => {
  test("any name is taken at a listed table, and shown to its own key alone", () => {
    for (const name of Object.values(cases).flat()) {
      const { kept, shown } = seated([name], { listed: true });
      expect(kept.see("key 0").seats[0].name).toBe(name);
      expect(shown).toEqual([expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/)]);
    }
  });

  test("a name that shows nothing is refused", () => {
    for (const { error } of seated(cases.acceptedButShowNothing).answers) {
      expect(error.reason).toBe("name_refused");
    }
  });

  test("a name cannot reverse or overflow its line", () => {
    const [reversed, piled] = seated(cases.acceptedButSpoilTheirLine).shown;
    expect(reversed).toBe("aeL");
    expect(piled.match(/\p{M}/gu)).toHaveLength(3);
  });

  test("twins are told apart, from one another and from a bot", () => {
    expect(seated(cases.acceptedAtOneTableAndAlike).shown).toEqual(["Léa", "Léa 2", "léa 3"]);
    const { kept } = seated(cases.acceptedAndAlsoABotsName);
    for (const _ of [1, 2, 3]) kept.must("ana", { type: "addBot" });
    expect(new Set(namesOf(kept.see().seats).map(likeness)).size).toBe(4);
  });
});

test.each(["Zoé", "Nguyễn Văn", "محمد", "می‌خواهم", "प्रिया", "น้ำผึ้ง", "👩‍👩‍👧", "❤️", "O'Neil <b>"])(
  "%s stays as it is",
  (name) => expect(tidyName(`  ${name} `)).toBe(name),
);

test("a twin of the longest name stays within the limit", () => {
  const name = "é".repeat(LIMITS.nameLength);
  expect(seated([name, name]).shown[1]).toBe(`${name.slice(2)} 2`);
});

test("everyone has a picture: their own choice, or one that nobody else has", () => {
  const { kept } = seated(["Ana", "Bo", "Cy"]);
  kept.must("di", { type: "sit", name: "Di", picture: "crab" });
  const pictures = kept.see().seats.map(({ picture }) => picture);
  expect(new Set(pictures.slice(0, 3)).size).toBe(3);
  expect(pictures).toEqual([...Array(3).fill(expect.any(String)), "crab"]);
});
