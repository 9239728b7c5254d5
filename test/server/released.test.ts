import { expect, test } from "vitest";
import { releasedFacts } from "#test/fixtures/released/facts.ts";
import { siteFacts } from "#test/fixtures/released/site-face.ts";
import { serve } from "./kit.ts";

test("the released routes, errors, exports, flags, attributes and settings all stand", async () => {
  const today = new Set(await siteFacts((await serve()).origin));
  const released = releasedFacts("site");
  expect(released).toContain("<tablee-raid boss>");
  expect(released.filter((fact) => !today.has(fact))).toEqual([]);
});
