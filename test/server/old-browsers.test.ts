import { readdirSync, readFileSync } from "node:fs";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { OLDEST } from "../../scripts/old-browsers.ts";

const SITE = "dist/client";
const files = readdirSync(SITE, { recursive: true });
const read = (file) => readFileSync(`${SITE}/${file}`, "utf8");
const ending = (end) => files.filter((file) => file.endsWith(end));
const check = files.find((file) => /^assets\/first-.*\.js$/.test(file));

test("every page loads the check for old browsers, and does not wait for it", () => {
  const tag = /<script async(="")? src="\/assets\/first-[^"]+"[^>]*>/;
  expect(ending(".html").length).toBeGreaterThan(1);
  expect(ending(".html").filter((page) => !tag.test(read(page)))).toEqual([]);
});

test("the check is ES5, and the embed's loader ES2017", () => {
  expect(() => parse(read(check), { ecmaVersion: 5 })).not.toThrow();
  expect(() => parse(read("embed.js"), { ecmaVersion: 2017 })).not.toThrow();
});

// `tsc` keeps out newer JavaScript, and the build rewrites the CSS that it can. These slip past both.
const TOO_NEW =
  /light-dark\(|@starting-style|@scope\b|@container[^{]*style\(|\b(rgb|hsl|oklch)\(from |position-anchor|field-sizing|\.(checkVisibility|startViewTransition|showPopover)\(|\b(AbortSignal\.any|URL\.(canParse|parse))\(|\bIntl\.(Segmenter|DurationFormat)\b/;

test("no script or style sheet uses what is known to be newer than the oldest browsers", () => {
  const found = [...ending(".js"), ...ending(".css")].flatMap((file) => {
    const [use] = TOO_NEW.exec(read(file)) ?? [];
    return use ? [`${file}: ${use}`] : [];
  });
  expect(found).toEqual([]);
});

test.each(Object.entries(OLDEST))("the docs give %s %s as the oldest", (name, version) => {
  expect(readFileSync("docs/browsers.md", "utf8")).toContain(`${name} ${version}`);
});
