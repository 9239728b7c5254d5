import { afterAll, beforeAll, expect, test } from "vitest";
import { Caller } from "#test/fixtures/caller.ts";
import { startServer } from "#test/fixtures/server.ts";
import { runProgram } from "./kit.ts";

let server = null;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const get = (path) => fetch(server.origin + path);
const policyOf = async (path) => (await get(path)).headers.get("Content-Security-Policy");
const oEmbed = (url, more = "") => get(`/api/oembed?url=${encodeURIComponent(url)}${more}`);

test("only embed pages may be framed, and every page has the strict policy", async () => {
  for (const path of ["/", "/raid", "/lobby", "/t/abc", "/embedding", "/embed/other"]) {
    expect(await policyOf(path), path).toMatch(/^default-src 'self';.*frame-ancestors 'none'$/);
  }
  for (const path of ["/embed/raid", "/embed/table/abc"]) {
    expect(await policyOf(path), path).toMatch(/^default-src 'self'(?!.*(frame-ancestors|unsafe))/);
  }
});

test.each(["/raid", "/embed/raid?lang=fr"])(
  "oEmbed is discovered on %s, and gives a frame",
  async (path) => {
    const page = await (await get(path)).text();
    const [, href] = /type="application\/json\+oembed" href="([^"]+)"/.exec(page);
    const reply = await (await fetch(href.replaceAll("&amp;", "&"))).json();
    expect(reply).toMatchObject({
      version: "1.0",
      type: "rich",
      html: expect.stringContaining(`src="${server.origin}/embed/raid`),
    });
  },
);

test("oEmbed keeps to its size, to this site, and to text", async () => {
  const reply = await (
    await oEmbed(`${server.origin}/raid?boss="><script>`, "&maxwidth=300")
  ).json();
  expect(reply.width).toBe(300);
  expect(reply.html).not.toContain("<script");
  expect((await oEmbed("http://127.0.0.1:1/raid")).status).toBe(404);
  expect((await oEmbed(`${server.origin}/lobby`)).status).toBe(404);
  expect((await oEmbed("nonsense")).status).toBe(400);
  expect((await oEmbed(`${server.origin}/raid`, "&format=xml")).status).toBe(501);
});

test("a table's link has a preview in its language, with a picture and no player's name", async () => {
  const table = await new Caller(server.origin).playing(["human", "human"], {
    game: "harmone",
    language: "en",
  });
  const page = await (await get(`/t/${table.id}`)).text();
  expect(page).toContain('<meta property="og:title" content="Harmone">');
  expect(page).toContain("Come and watch.");
  expect(page).not.toContain("Player 1");
  const picture = await fetch(/og:image" content="([^"]+)"/.exec(page)[1]);
  expect(picture.headers.get("Content-Type")).toBe("image/jpeg");
});

test("a table takes a translation's code, and its preview and the page with no script speak it", async () => {
  const table = await new Caller(server.origin).playing(["human", "human"], {
    game: "harmone",
    language: "de",
  });
  expect((await table.see()).language).toBe("de");
  const page = await (await get(`/t/${table.id}`)).text();
  expect(page).toContain("Komm und schau zu.");
  expect(page).toContain('<p lang="es">Tablée necesita JavaScript.</p>');
});

test("the site has what it needs to be installed", async () => {
  const manifest = await (await get("/manifest.webmanifest")).json();
  expect(manifest.display).toBe("standalone");
  for (const { src, type } of manifest.icons)
    expect((await get(src)).headers.get("Content-Type")).toBe(type);
});

test.each(["raid", "harmone"])(
  "two copies of the example bot finish a game of %s through tablee/client",
  async (game) => {
    const table = await new Caller(server.origin).table({ game, autoStart: true });
    const bot = () =>
      runProgram(process.execPath, ["examples/bot.js", `${server.origin}/t/${table.id}`]);
    for (const result of await Promise.all([bot(), bot()])) {
      expect(result).toEqual({
        code: 0,
        stdout: expect.stringMatching(/^I (won|lost)/),
        stderr: "",
      });
    }
    expect((await table.see()).status).toBe("finished");
  },
);
