import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { boundOf } from "#shared/table/bound.ts";

test.each([...GAMES.values()])("docs/hosting.md states the bound of $id", (game) => {
  const { rows, bytes } = boundOf(game);
  const manual = readFileSync("docs/hosting.md", "utf8").replaceAll(/ +/g, " ");
  expect(manual).toContain(`| \`${game.id}\` | ${rows.toLocaleString("en")} | ${bytes / 1e6} |`);
});
