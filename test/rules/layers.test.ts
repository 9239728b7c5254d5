import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

// Who may import whom, from the folders alone: a new game is covered as soon as it has one.

const PROGRAMS = ["worker", "client", "cli"];
/** From the top down. `main.tsx` and `embed` are the two documents, and stand above them all. */
const CLIENT_LAYERS = ["games", "shell", "tabletop", "ui", "net"];
const IMPORT = /(?:\bfrom |\bimport ?\(?)["`]([.#][^"`]*)["`]/g;

/** The game that a file belongs to. The registries, which stand beside the games, belong to none. */
function gameOf(path) {
  return /^(?:shared|client)\/games\/([^/]+)\//.exec(path)?.[1];
}

function clientFault(from, to) {
  const [own, other] = [from, to].map((path) => CLIENT_LAYERS.indexOf(path.split("/")[1]));
  if (own < 0) return null;
  if (to.startsWith("shared/")) {
    return gameOf(to) && own > 0 ? "only a game knows a game by name" : null;
  }
  if (from.startsWith("client/shell/") && to === "client/games/registry.ts") return null;
  if (own === 0 && to.startsWith("client/shell/")) return "a game imports nothing from the shell";
  return other < own ? "a layer imports only those below it" : null;
}

function faultOf(from, to) {
  const [own, other] = [from, to].map((path) => path.split("/")[0]);
  if (other !== own && other !== "shared") return "a program imports only itself and shared";
  if (gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to)) {
    return "a game imports no other game";
  }
  if (own === "client") return clientFault(from, to);
  const known = own === "shared" && !from.startsWith("shared/games/");
  return known && to.startsWith("shared/games/") ? "the engine and the table know no game" : null;
}

function faultsIn(path, source) {
  return [...source.matchAll(IMPORT)].flatMap(([, name]) => {
    const to = name.startsWith("#") ? name.slice(1) : posix.join(posix.dirname(path), name);
    const fault = to === "package.json" ? null : faultOf(path, to);
    return fault ? `${path} imports ${to}: ${fault}` : [];
  });
}

test("every import keeps to the layers", () => {
  const paths = ["shared", ...PROGRAMS]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path));
  expect(paths).toContain("client/tabletop/surface.tsx");
  expect(paths.flatMap((path) => faultsIn(path, readFileSync(path, "utf8")))).toEqual([]);
});

test.each([
  ["client/games/new/board.tsx", 'import { a } from "../raid/board.tsx"', "no other game"],
  ["client/games/new/board.tsx", 'import type { A } from "#shared/games/raid/a.ts"', "no other"],
  ["shared/games/new/play.ts", 'export { a } from "../harmone/play.ts"', "no other game"],
  ["client/games/new/page.tsx", 'await import("#client/shell/app.tsx")', "nothing from the shell"],
  ["client/shell/app.tsx", 'import { a } from "../embed/raid.tsx"', "those below it"],
  ["client/shell/app.tsx", 'import { a } from "#client/games/new/board.tsx"', "those below it"],
  ["client/tabletop/card.tsx", 'import { a } from "#shared/games/new/cards.ts"', "by name"],
  ["client/net/api.ts", 'import "#client/ui/theme.css"', "those below it"],
  ["shared/table/table.ts", 'import { a } from "../games/registry.ts"', "know no game"],
  ["shared/engine/game.ts", 'import { a } from "#client/ui/button.tsx"', "itself and shared"],
  ["worker/index.ts", 'import { a } from "../cli/main.ts"', "itself and shared"],
  ["cli/main.ts", 'import { a } from "#test/fixtures/server.ts"', "itself and shared"],
])("%s may not %s", (path, source, fault) => {
  expect(faultsIn(path, source)).toEqual([expect.stringContaining(fault)]);
});
