import { expect, test } from "vitest";
import { GAMES } from "#shared/games/registry.ts";
import { serve, tablee } from "./kit.ts";

test("/api/games gives each game's presets, one of them printed, and each makes a table", async () => {
  const { origin } = await serve();
  const { games: listed } = await (await fetch(`${origin}/api/games`)).json();
  expect(listed.map(({ id }) => id)).toEqual([...GAMES.keys()]);
  for (const { id: game, presets } of listed) {
    expect(presets.map(({ id }) => id)).toEqual(GAMES.get(game).presets.map(({ id }) => id));
    expect(presets.map(({ id }) => id)).toContain("printed");
    for (const { options } of presets) {
      const made = await fetch(`${origin}/api/tables`, {
        method: "POST",
        headers: { Authorization: `Bearer ${"k".repeat(32)}`, "Content-Type": "application/json" },
        body: JSON.stringify({ game, options, seats: GAMES.get(game).seats(options).max }),
      });
      expect(made.status, await made.text()).toBe(201);
    }
  }
});

async function simulate(...args) {
  const { stdout } = await tablee("simulate", "raid", "--json", "--games", "60", ...args);
  const { moves, wins } = JSON.parse(stdout);
  return { moves, wins };
}

test("simulate plays a preset, with --options over it", async () => {
  const [{ id, options }] = GAMES.get("raid").presets;
  const played = await simulate("--preset", id);
  expect(played).toEqual(await simulate("--options", JSON.stringify(options)));
  expect(played).not.toEqual(await simulate());
  expect(played).not.toEqual(await simulate("--preset", id, "--options", '{"boss":"mossmoth"}'));
});

test("simulate takes a bot from a file", async () => {
  const preset = ["--preset", GAMES.get("raid").presets[0].id];
  const dull = await simulate(...preset, "--bots", "examples/bots/biggest-number.js");
  expect(dull.wins[0]).toBeLessThan((await simulate(...preset)).wins[0] - 9);
});
