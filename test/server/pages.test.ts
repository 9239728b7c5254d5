import { readFileSync } from "node:fs";
import { get as httpGet } from "node:http";
import { text } from "node:stream/consumers";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROUTES } from "#client/shell/app.tsx";
import { GAMES } from "#shared/games/registry.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import { startAssetsAlone } from "#test/fixtures/assets-alone.ts";
import { Caller } from "#test/fixtures/caller.ts";
import { startServer } from "#test/fixtures/server.ts";
import { framingRule } from "../../scripts/pages/addresses.ts";
import { deployedOrigin } from "../../scripts/pages/deployed-origin.ts";
import { addressTags, cardTags, oEmbedTag, withTitle } from "../../scripts/pages/head.ts";

const PUBLIC = "https://games.example.org";
const ID = "0123456789abcdef0123456789abcd";
const FOUND = ["/", "/raid", ...[...GAMES.keys()].map((id) => `/rules/${id}`)];
const PREFIXES = ["", ...LANGUAGES.map((code) => `/${code}`)];

let [assets, served, named] = [];
beforeAll(async () => {
  [assets, served, named] = await Promise.all([
    startAssetsAlone(),
    startServer(),
    startServer({ env: { SITE_URL: `${PUBLIC}/`, GAMES: "raid,aelwyn" } }),
  ]);
});
afterAll(() => Promise.all([assets, served, named].map((server) => server.stop())));

/** Not `fetch`, which follows redirects and sets `Sec-Fetch-Mode` itself. */
function get({ origin }, path, headers = {}) {
  return new Promise((resolve, reject) => {
    httpGet(origin + path, { headers }, async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
    ).on("error", reject);
  });
}

const meta = (body, name) => new RegExp(`="${name}" content="([^"]*)"`).exec(body)?.[1];
const all = (body, pattern) => [...body.matchAll(pattern)].map(([, ...found]) => found.join(" "));
const discovery = (body) => /json\+oembed" href="([^"]+)"/.exec(body)[1].replace(/&.*?;/, "&");

describe("with a Worker that answers 429 to everything", () => {
  test("the Worker's own paths are refused", async () => {
    for (const path of ["/api/games", `/t/${ID}`, `/embed/table/${ID}`])
      expect((await get(assets, path)).status, path).toBe(429);
  });

  test.each(FOUND)("%s can be read in each language, with its own words", async (path) => {
    const pages = await Promise.all(PREFIXES.map((prefix) => get(assets, prefix + path)));
    for (const [index, { status, body }] of pages.entries()) {
      expect(status).toBe(200);
      expect(body).toContain(`<html lang="${PREFIXES[index].slice(1) || "en"}"`);
      expect(body).toMatch(/<div id="still">.*<h1/s);
      expect(body).not.toMatch(/noindex| style="|undefined/);
    }
    const titles = pages.map(({ body }) => /<title>(.+)<\/title>/.exec(body)[1]);
    expect(new Set(titles).size).toBe(LANGUAGES.length);
    const descriptions = pages.map(({ body }) => meta(body, "description"));
    expect(new Set(descriptions).size).toBe(LANGUAGES.length);
  });

  test("every address of the router that is not the Worker's answers 200", async () => {
    const paths = ROUTES.map(({ path }) => path)
      .filter((path) => !/^\/(t\/|admin)/.test(path))
      .flatMap((path) => [...GAMES.keys()].map((id) => path.replace(":game", id)))
      .flatMap((path) => [path, path.replace(/\/:\w+\?$/, ""), path.replace(/\/:\w+\?/g, "")])
      .map((path) => path.replace(/:\w+\??/g, ID));
    expect(paths).toEqual(expect.arrayContaining(["/daily", "/replay", "/harmone/decks"]));
    for (const path of new Set([...paths, "/lobby/", `/R/${ID.toUpperCase()}).`, `/r/${ID}/x`])) {
      const { status, body } = await get(assets, path);
      expect([path, status, body.includes('<div id="app">')]).toEqual([path, 200, true]);
    }
  });

  test("Cloudflare would take every rewrite", () => {
    const lines = readFileSync("dist/client/_redirects", "utf8").trim().split("\n");
    expect(lines.length - lines.findIndex((line) => /[:*]/.test(line))).toBeLessThanOrEqual(100);
  });

  test("unknown pages and missing files answer 404, with a way home", async () => {
    for (const path of [
      "/nope",
      "/assets/gone.js",
      "/rules/chess",
      "/new/chess",
      "/xx/",
      "/a.png",
    ]) {
      const { status, body } = await get(assets, path);
      expect([path, status]).toEqual([path, 404]);
      expect(body).toContain("There is nothing here");
    }
    const french = await get(assets, "/fr/nope");
    expect([french.status, /<html lang="(\w+)"/.exec(french.body)[1]]).toEqual([404, "fr"]);
  });

  test("the helper's embed may be framed, the helper may not, and both offer oEmbed", async () => {
    const [helper, embed] = await Promise.all([get(assets, "/raid"), get(assets, "/embed/raid")]);
    expect([helper.status, embed.status]).toEqual([200, 200]);
    const policy = helper.headers["content-security-policy"];
    expect(policy).toBe(`${embed.headers["content-security-policy"]}; frame-ancestors 'none'`);
    for (const { body } of [helper, embed]) {
      const reply = await (await fetch(new URL(discovery(body), served.origin))).json();
      expect(reply.html).toContain(`src="${served.origin}/embed/raid"`);
    }
  });

  test("a room is not indexed, and its page is the same for all", async () => {
    const { headers, body } = await get(assets, `/r/${ID}`);
    expect([headers["x-robots-tag"], meta(body, "robots")]).toEqual(["noindex", "noindex"]);
    expect(body).not.toContain(ID);
    for (const words of ["our room", "notre salon", "nuestra sala", "unserem Raum"])
      expect(meta(body, "og:description")).toContain(words);
  });
});

test("the sitemap lists each page that can be found, which names itself and its translations", async () => {
  const { origin } = served;
  expect((await get(served, "/robots.txt")).body).toContain(`Sitemap: ${origin}/sitemap.xml`);
  const listed = all((await get(served, "/sitemap.xml")).body, /<loc>(.*)<\/loc>/g);
  const wanted = FOUND.flatMap((path) => PREFIXES.map((prefix) => origin + prefix + path));
  expect(listed.toSorted()).toEqual(wanted.toSorted());
  const { body } = await get(served, "/de/rules/aelwyn");
  expect(body).toContain(`rel="canonical" href="${origin}/de/rules/aelwyn"`);
  expect(all(body, /"alternate" hreflang="(.*?)" href="(.*?)"/g)).toEqual([
    ...LANGUAGES.map((code) => `${code} ${origin}/${code}/rules/aelwyn`),
    `x-default ${origin}/rules/aelwyn`,
  ]);
});

test.each([null, "navigate", "cors"])("links have a picture for the mode %s", async (mode) => {
  const table = await new Caller(served.origin).playing(["human", "human"], { game: "harmone" });
  const pictures = {
    "/": "site",
    "/fr/raid": "raid",
    "/rules/aelwyn": "aelwyn",
    "/new/quidditch": "quidditch",
    [`/r/${ID}`]: "site",
    [`/t/${table.id}`]: "harmone",
    [`/T/${table.id.toUpperCase()}).`]: "harmone",
    [`/t/${table.id}/`]: "harmone",
  };
  for (const [path, name] of Object.entries(pictures)) {
    const { status, body } = await get(served, path, mode ? { "Sec-Fetch-Mode": mode } : {});
    const picture = `${served.origin}/previews/${name}.jpg`;
    expect([path, status, meta(body, "og:image")]).toEqual([path, 200, picture]);
    const bytes = await (await fetch(picture)).arrayBuffer();
    expect((await sharp(bytes).metadata()).width).toBeGreaterThanOrEqual(600);
  }
});

test("a table is not indexed, and one that does not exist answers 404", async () => {
  const table = await new Caller(served.origin).table({ game: "raid" });
  const { headers, body } = await get(served, `/t/${table.id}`);
  expect([headers["x-robots-tag"], meta(body, "robots")]).toEqual(["noindex", "noindex"]);
  for (const path of [`/t/${ID}`, "/nope", "/assets/gone.js"])
    expect((await get(served, path)).status, path).toBe(404);
});

test("SITE_URL is the address in all that is served", async () => {
  const table = await new Caller(named.origin).table({ game: "raid" });
  for (const path of ["/fr/raid", `/t/${table.id}`, "/sitemap.xml", "/robots.txt"]) {
    const { body } = await get(named, path);
    expect(body, path).toContain(`${PUBLIC}/`);
    expect(body, path).not.toContain("127.0.0.1");
  }
  const link = discovery((await get(named, "/fr/raid?level=2")).body);
  const reply = JSON.parse((await get(named, link.replace(PUBLIC, ""))).body);
  expect(reply.provider_url).toBe(PUBLIC);
  expect(reply.html).toContain(`src="${PUBLIC}/embed/raid?level=2&amp;lang=fr"`);
  const { headers } = await get(named, "/embed/raid");
  expect(headers["content-security-policy"]).toContain("wss://games.example.org");
});

test("with no SITE_URL, a proxy's word on HTTPS is taken", async () => {
  const { body } = await get(served, "/", { "X-Forwarded-Proto": "https" });
  expect(meta(body, "og:url")).toBe(`${served.origin.replace("http", "https")}/`);
});

test("a game that the server hides has no page, no box and no line in the sitemap", async () => {
  expect((await get(named, "/fr/rules/harmone")).status).toBe(404);
  const home = (await get(named, "/")).body;
  expect(all(home, /<h2 id="title-(.*?)"/g)).toEqual(["raid", "aelwyn"]);
  expect(home).toContain('data-games="raid aelwyn"');
  const games = all((await get(named, "/sitemap.xml")).body, /\/rules\/(.*?)</g);
  expect(new Set(games)).toEqual(new Set(["raid", "aelwyn"]));
});

test("a build that knows the site's address writes it, and its name as text", () => {
  const host = { name: '$& "<Club>', origin: PUBLIC };
  const tags = [
    withTitle("<title>x</title>", host.name),
    ...cardTags(host, { title: "a", description: "b" }),
    ...addressTags(host, "fr", "/raid"),
    oEmbedTag(host, "/raid"),
  ].join("");
  expect(tags).toContain("<title>$&#38; &#34;&#60;Club&#62;</title>");
  expect(tags).not.toMatch(/<Club|="\//);
  expect(meta(tags, "og:url")).toBe(`${PUBLIC}/fr/raid`);
  expect(framingRule(readFileSync("client/public/_headers", "utf8"), "/a", host)).toContain(
    `default-src 'self' ${PUBLIC} wss://games.example.org;`,
  );
});

test.each([
  [["https://tablee.club.workers.dev"], "https://tablee.club.workers.dev"],
  [["https://tablee.club.workers.dev", "games.example.org (custom domain)"], PUBLIC],
  [["example.org/games/* (zone name: example.org)"], null],
  [undefined, null],
])("a deploy to %j is at %s", (targets, origin) => {
  const lines = [{ type: "wrangler-session" }, { type: "deploy", version: 1, targets }];
  expect(deployedOrigin(lines.map((line) => `${JSON.stringify(line)}\n`).join(""))).toBe(origin);
});
