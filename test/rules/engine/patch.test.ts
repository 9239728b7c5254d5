import fc from "fast-check";
import { applyPatch as applyByTheBook } from "rfc6902";
import { expect, test } from "vitest";
import { equal, reuse } from "#shared/engine/json.ts";
import { applyPatch, diff } from "#shared/engine/patch.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: "small" },
    fc.constantFrom(
      null,
      true,
      0,
      1,
      "a",
      "a rather long text that is not worth sending twice".repeat(3),
    ),
    fc.array(tie("value"), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom("a", "b", "a/b", "~1", "", "0"), tie("value"), {
      noNullPrototype: true,
    }),
  ),
}));

test("a diff turns one value into the other, here and in an independent RFC 6902 library", () => {
  const property = fc.property(value, value, (from, to) => {
    const [before, after] = [{ root: from }, { root: to }];
    const patch = JSON.parse(JSON.stringify(diff(before, after)));
    const untouched = structuredClone(before);
    expect(applyPatch(before, patch)).toEqual(after);
    expect(before).toEqual(untouched);
    expect(applyByTheBook(untouched, patch).filter(Boolean)).toEqual([]);
    expect(untouched).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test("a card taken from the middle of a hand is one operation", () => {
  expect(diff({ hand: [1, 2, 3, 4] }, { hand: [1, 3, 4] })).toEqual([
    { op: "remove", path: "/hand/1" },
  ]);
});

test("a small object that changes throughout is sent whole", () => {
  expect(diff({ phase: { a: 1, b: 1 } }, { phase: { a: 2, c: 2 } })).toEqual([
    { op: "replace", path: "/phase", value: { a: 2, c: 2 } },
  ]);
});

test("what a patch does not touch stays the same object", () => {
  const before = { options: { big: true }, turn: 0 };
  expect(applyPatch(before, diff(before, { ...before, turn: 1 })).options).toBe(before.options);
});

test("patches that are applied as one change neither the value nor their own parts", () => {
  const property = fc.property(value, value, value, (...roots) => {
    const [first, second, third] = roots.map((root) => ({ root }));
    const untouched = JSON.stringify(roots);
    expect(applyPatch(first, [...diff(first, second), ...diff(second, third)])).toEqual(third);
    expect(JSON.stringify(roots)).toBe(untouched);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test("a patch cannot set a prototype", () => {
  const patch = [{ op: "add", path: "/__proto__", value: { polluted: true } }];
  expect(() => applyPatch({}, patch)).toThrow("does not fit at /__proto__");
});

test("reuse gives the new value, made of the old one's parts wherever they are equal", () => {
  const property = fc.property(value, value, value, (kept, from, to) => {
    const before = { kept, list: [kept, from] };
    const after = structuredClone({ kept, list: [kept, to] });
    const untouched = JSON.stringify([before, after]);
    const reused = reuse(before, after);
    expect(equal(reused, after)).toBe(true);
    expect(reused.kept).toBe(kept);
    expect(reused.list[0]).toBe(kept);
    expect(reused === before).toBe(equal(from, to));
    expect(JSON.stringify([before, after])).toBe(untouched);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});
