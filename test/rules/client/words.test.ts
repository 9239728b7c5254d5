import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseAst } from "vite";
import { afterEach, expect, test } from "vitest";
import { area, chooseLanguage, loadWords } from "#client/ui/area.ts";
import { language } from "#client/ui/language.ts";
import { fr, frenchTypography } from "#client/ui/typography.ts";
import { areasIn, isNeeded, lacking } from "../../../scripts/word-areas.ts";

const AREAS = areasIn("client", "fr").filter((area) => isNeeded(area, "fr"));
const read = async (path) => (await import(/* @vite-ignore */ resolve(path))).default;

afterEach(() => {
  language.value = "en";
});

test.each(AREAS)("$path has every English phrase", async ({ english, path }) => {
  expect(lacking(await read(english), await read(path))).toEqual([]);
});

function nodesOf(node, parent) {
  if (typeof node !== "object" || node === null) return [];
  const inner = Object.values(node).flatMap((child) => nodesOf(child, node.type ? node : parent));
  return node.type ? [{ node, parent }, ...inner] : inner;
}

/** Texts inside a function are not typeset on loading, so they need the `fr` tag. */
function untypeset(source) {
  const functions = nodesOf(parseAst(source, { lang: "ts" })).filter(({ node }) => node.params);
  const texts = functions
    .flatMap(({ node }) => nodesOf(node.body))
    .flatMap(({ node, parent }) => {
      if (node.type === "Literal" && typeof node.value === "string") return node.value;
      const isBare = node.type === "TemplateLiteral" && parent?.type !== "TaggedTemplateExpression";
      return isBare ? node.quasis.map(({ value }) => value.cooked) : [];
    });
  return [...new Set(texts)].filter((text) => frenchTypography(text) !== text);
}

test.each(AREAS)("$path leaves its typography to the one place", ({ path }) => {
  const source = readFileSync(path, "utf8");
  expect(untypeset(source)).toEqual([]);
  expect(source.match(/.{0,20}(?:[\u00a0\u202f’]|\\u00a0|\\u202f).{0,20}/g)).toBeNull();
});

test("a French phrase that would escape its typography is found", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the source of a template.
  const source = "export default { a: (n) => `${n} PV`, b: (n) => fr`${n} PV`, c: () => 'Oh !' }";
  expect(untypeset(source)).toEqual([" PV", "Oh !"]);
});

test("French is typeset, and what a player typed is not", () => {
  expect(frenchTypography("« L'ogre a 9 PV ! »")).toBe("«\u00a0L’ogre a 9\u00a0PV\u00a0!\u00a0»");
  expect(fr`${"O'Neil !"} perd ${9} PV : ${"Bo"} s'en va`).toBe(
    "O'Neil ! perd 9\u00a0PV\u00a0: Bo s’en va",
  );
});

test("an area is fetched in the reader's language only", async () => {
  const asked = [];
  const words = area(async (code) => asked.push(code) && { default: { hello: `${code} !` } });
  expect(() => words.value).toThrow("before loadWords");
  await chooseLanguage("fr");
  await loadWords();
  expect([asked, words.of("hello").value]).toEqual([["fr"], "fr\u00a0!"]);
});

test("another language falls back on English phrase by phrase, and what it lacks is listed", async () => {
  const modules = { en: { a: "one", b: { c: "two", d: "three" } }, eo: { b: { c: "du" } } };
  const words = area(async (code) => ({ default: modules[code] }));
  const absent = area(async (code) =>
    code === "eo" ? Promise.reject() : { default: { a: "one" } },
  );
  await chooseLanguage("eo");
  expect([words.value, absent.value]).toEqual([
    { a: "one", b: { c: "du", d: "three" } },
    { a: "one" },
  ]);
  expect(lacking(modules.en, modules.eo)).toEqual(["a", "b.d"]);
  expect(lacking({ points: ["one", "two"] }, { points: ["unu"] })).toEqual(["points.1"]);
});

test("outside its own words, no part of the client picks French", () => {
  const picks = readdirSync("client", { recursive: true })
    .map((file) => `client/${file}`.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path) && !/\/words\/fr\/|ui\/(area|typography)/.test(path))
    .filter((path) => /[=!]== "fr"|\bfr`|\bfr: |\.fr\b/.test(readFileSync(path, "utf8")));
  expect(picks).toEqual([]);
});
