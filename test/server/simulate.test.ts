import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, tablee } from "./kit.ts";

function botFile(source, name = "bot.mjs") {
  const path = join(scratch(), name);
  writeFileSync(path, source);
  return path;
}

const NORMAL = 'export default (view, { bot }) => bot("normal");';
const simulate = async (...args) => (await tablee("simulate", "--games", "8", ...args)).stdout;

test("levels keep their seats and their released lines, and margins follow", async () => {
  expect((await simulate("harmone", "--bots", "normal,random")).split("\n")).toEqual([
    expect.stringMatching(/^8 of 8 games finished: \d+ moves in [\d.]+ s$/),
    "seat 0 (normal): 8 wins, 100.0%",
    "seat 1 (random): 0 wins, 0.0%",
    "Margins, at 95%: seat 0 ± 32.4, seat 1 ± 32.4",
    "",
  ]);
});

test("a module swaps seats unless told, and levels do if told", async () => {
  const bots = `${botFile(NORMAL)},random`;
  const run = async (...args) => JSON.parse(await simulate("harmone", "--json", "--bots", ...args));
  const swapped = { swapped: true, wins: [4, 4], bots: [{ wins: 8 }, { name: "random", wins: 0 }] };
  expect(await run(bots)).toMatchObject(swapped);
  expect(await run("normal,random", "--swap")).toMatchObject(swapped);
  expect(await run(bots, "--no-swap")).toMatchObject({ swapped: false, wins: [8, 0] });
});

test("bots that share every result are not passed off as equals", async () => {
  expect(await simulate("raid", "--bots", `${botFile(NORMAL)},random`)).toMatch(/lost together/);
});

test.each([
  ["aelwyn --seats 4 --bots normal,strong", "each of the 4 seats, not 2"],
  ["quidditch --bots normal,strong,random", "each of the 2 seats, not 3"],
])("simulate %s says how many bots it wants", async (words, cause) => {
  const { code, stderr } = await tablee("simulate", ...words.split(" "));
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(cause) });
});

test("a bot in a language that Node cannot read is to be compiled", async () => {
  const { stderr } = await tablee("simulate", "harmone", "--bots", botFile(NORMAL, "bot.tsx"));
  expect(stderr).toMatch(/bot\.tsx cannot be loaded: .* compile it first/);
});

test.each([
  ["export default 3;", /must export a function/],
  ["export default (", /cannot be loaded: SyntaxError/],
  ['import "./lost.mjs";', /cannot be loaded: .*lost\.mjs/],
  ["throw null;", /cannot be loaded: null/],
  [
    "export default (view) =>\n view.no.such;",
    /, at line 2: The bot threw TypeError.*seat 1, move/,
  ],
  ["export default async () => { throw new Error(); };", /returned a promise/],
  ['export default () => ({ type: "dance" });', /malformed: move\.type/],
  ['export default () => ({ type: "end" });', /refuse {"type":"end"}: wrong_phase/],
])("the bot `%s` is named, with its fault", async (source, cause) => {
  const path = botFile(source);
  const { code, stdout, stderr } = await tablee("simulate", "harmone", "--bots", `random,${path}`);
  expect({ code, stdout, stderr }).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
  expect(stderr).toContain(path);
  expect(stderr.trim()).not.toContain("\n");
});
