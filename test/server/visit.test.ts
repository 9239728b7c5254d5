import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import WebSocket from "ws";
import { GAMES } from "#shared/games/registry.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import { startServer } from "#test/fixtures/server.ts";

const server = await startServer({ flags: ["--no-rate-limit"] });
afterAll(server.stop);

const KEY = "a-key-of-at-least-twenty-two-letters";
/** The page, and its socket. */
const UNLISTED = 2;

async function newTable(game) {
  const body = JSON.stringify({ game, seats: 2 });
  const headers = { Authorization: `Bearer ${KEY}` };
  const made = await fetch(`${server.origin}/api/tables`, { method: "POST", headers, body });
  return (await made.json()).id;
}

async function filesOf(id, accepted) {
  const page = await fetch(`${server.origin}/t/${id}`, {
    headers: { "Accept-Language": accepted },
  });
  expect(page.headers.get("Vary")).toContain("Accept-Language");
  return (await page.text()).match(/\/assets\/[^"]+/g);
}

const languagesOf = (files) => [
  ...new Set(files.flatMap((file) => /words-.*-(\w\w)-[\w-]{8}\.js/.exec(file)?.[1] ?? [])),
];

// test/browser/visit.spec.ts shows that a board needs no other file.
test.each([...GAMES.keys()])(
  "a table of %s takes at most 20 requests, in any language",
  async (game) => {
    const id = await newTable(game);
    for (const language of LANGUAGES) {
      const files = await filesOf(id, language);
      expect(languagesOf(files)).toEqual([language]);
      expect(files.length + UNLISTED, files.join("\n")).toBeLessThanOrEqual(20);
    }
  },
);

test.each([
  ["it-IT,it;q=0.9,DE-ch;q=0.8,en;q=0.7", "de"],
  ["ja", "en"],
  ["*", "en"],
])("a reader of %s is sent the words in %s", async (accepted, language) => {
  expect(languagesOf(await filesOf(await newTable("quidditch"), accepted))).toEqual([language]);
});

test("hashed files come compressed and are kept for good, and the service worker's script is not", async () => {
  for (const file of await filesOf(await newTable("quidditch"), "en")) {
    const { ok, headers } = await fetch(server.origin + file, {
      headers: { "Accept-Encoding": "gzip" },
    });
    expect([ok, headers.get("Content-Encoding")], file).toEqual([true, "gzip"]);
    expect(headers.get("Cache-Control")).toBe("public, max-age=31536000, immutable");
  }
  const { headers } = await fetch(`${server.origin}/sw.js`);
  expect(headers.get("Cache-Control")).toContain("max-age=0");
});

async function firstAnswer(hello) {
  const url = `${server.origin.replace("http", "ws")}/api/tables/${await newTable("quidditch")}/ws`;
  const socket = new WebSocket(url, ["tablee", `hello.${hello}`]);
  const [data] = await once(socket, "message");
  socket.close();
  return { protocol: socket.protocol, ...JSON.parse(data) };
}

test("a hello in the handshake is answered with no message sent", async () => {
  const hello = encodeURIComponent(JSON.stringify({ type: "hello", key: KEY }));
  expect(await firstAnswer(hello)).toMatchObject({
    protocol: "tablee",
    type: "snapshot",
    snapshot: { host: true },
  });
});

test.each(["%E0%A4%A", "%7B%7D"])("%s is refused there as a bad hello is", async (hello) => {
  expect(await firstAnswer(hello)).toMatchObject({ type: "error", error: { code: "invalid" } });
});
