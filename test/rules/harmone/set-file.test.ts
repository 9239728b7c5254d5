import { beforeEach, expect, test } from "vitest";
import { readSet } from "#client/games/harmone/sets/file.ts";
import { language } from "#client/ui/language.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import { SMALL_SET } from "./small-set.ts";

const SET = { ...SMALL_SET, name: 'Épée {"à": 1}' };
const TEXT = JSON.stringify(SET, null, 2);
const read = (content) => readSet(new Blob([content]));

beforeEach(() => {
  language.value = "en";
});

test.each([
  ["UTF-8 with a mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["Windows-1252", Buffer.from(TEXT, "latin1")],
  ["decomposed accents", TEXT.normalize("NFD")],
  ["an editor's $schema", JSON.stringify({ $schema: "./schema.json", ...SET })],
])("a set is read the same from %s", async (_how, content) => {
  expect(await read(content)).toEqual({ value: SET });
});

test("the set that the page offers to download can be loaded", async () => {
  expect(await read(JSON.stringify(HOUSE_SET, null, 2))).toEqual({ value: HOUSE_SET });
});

test.each([
  ['"pawn": {', 'Line LINE: "pawn" is written twice in one place'],
  ['"prototype": {', 'Line LINE: "prototype" is reserved; pick another id'],
])("a card that parsing would lose is named with its line (%s)", async (key, problem) => {
  const line = TEXT.split("\n").findIndex((each) => each.includes('"giant": {')) + 1;
  expect(await read(TEXT.replace('"giant": {', key))).toEqual({
    problem: problem.replace("LINE", line),
  });
});

test.each([
  [" \n", /^This file is empty/],
  [TEXT.slice(0, 100), /^It is not JSON: look at line \d+$/],
  [" ".repeat(3e6), /may not be over 250 KiB/],
])("a file that is no set says why (%#)", async (content, problem) => {
  expect((await read(content)).problem).toMatch(problem);
});
