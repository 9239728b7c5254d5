import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { BIN, scratchFolder } from "#test/fixtures/server.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function raid(reader, content, ...flags) {
  const path = join(folder, "input");
  writeFileSync(path, content);
  return spawnSync(process.execPath, [BIN, "raid", reader, path, ...flags], { encoding: "utf8" });
}

const CARD = {
  id: "zz01-1",
  category: "Pokémon",
  name: "Étincelle",
  hp: 90,
  attacks: [
    {
      name: "Flambée",
      damage: "30+",
      effect:
        "Lancez une pièce. Si c’est face, cette attaque inflige 30 dégâts supplémentaires. Piochez une carte.",
    },
  ],
};

const SUMMARY = {
  id: "zz01-1",
  name: "Étincelle",
  hp: 90,
  maxDamage: 30,
  attacks: [{ name: "Flambée", handling: "auto", min: 30, max: 60, mean: 45 }],
};

test("raid cards takes one card, and says what it does and what is ignored", () => {
  expect(JSON.parse(raid("cards", JSON.stringify(CARD), "--json").stdout)).toEqual([SUMMARY]);
  expect(raid("cards", JSON.stringify(CARD)).stdout).toContain(
    "Flambée: 30 to 60, 45 on average (auto)\n    Ignored: Piochez une carte.",
  );
});

test("raid cards takes an array, and names what it leaves out", () => {
  const cards = [
    { category: "Dresseur", name: "Sifflet" },
    CARD,
    { ...CARD, name: "Frêle", hp: null },
    7,
  ];
  const { status, stdout, stderr } = raid("cards", JSON.stringify(cards), "--json");
  expect([status, JSON.parse(stdout)]).toEqual([0, [SUMMARY]]);
  expect(stderr).toMatch(/^Left out: Frêle has no HP\nLeft out: item 4 cannot be read/);
});

test("raid deck prints the cards, and on standard error each line that it did not understand", () => {
  const file = Buffer.from(
    "\ufeffMon deck\r\nPokémon\u00a0: 4\r\n4x Évoli svi 063 PH\r\n",
    "utf16le",
  );
  const { status, stdout, stderr } = raid("deck", file, "--json");
  expect([status, stderr]).toEqual([0, "Line 1 was not understood: Mon deck\n"]);
  expect(JSON.parse(stdout)).toEqual([
    { count: 4, name: "Évoli", set: "SVI", number: "063", section: "pokemon" },
  ]);
});

test("raid deck keeps a line with no set, and says that the set is missing", () => {
  const list = "2 Tapu Koko 47\n1 Mr. Mime 66/181\n4 Yanma hgss4-84";
  const { status, stdout, stderr } = raid("deck", list, "--json");
  expect([status, stderr]).toEqual([
    0,
    "The set is missing: 2 Tapu Koko 47\nThe set is missing: 1 Mr. Mime 66/181\n",
  ]);
  expect(JSON.parse(stdout)).toEqual([
    { count: 2, name: "Tapu Koko", set: "", number: "47", section: null },
    { count: 1, name: "Mr. Mime", set: "", number: "66", section: null },
    { count: 4, name: "Yanma", set: "hgss4", number: "84", section: null },
  ]);
});

test.each(
  [
    ["cards", "<html>", "is not valid JSON"],
    ["cards", '{"status":404}', "holds no TCGdex card"],
    ["deck", "Pokémon: 12", "has no card line"],
    ["deck", "4 Pikachu SVI 63\n".repeat(6000), "may not be over 100 KB"],
    ["hand", "", 'raid takes "cards" or "deck", not "hand"'],
  ].map(([reader, content, message]) => ({ reader, content, message })),
)("raid $reader fails with: $message", ({ reader, content, message }) => {
  const { status, stdout, stderr } = raid(reader, content, "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
});
