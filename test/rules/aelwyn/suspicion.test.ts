import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { suspicions } from "#shared/games/aelwyn/bot/suspicion.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { dealt, Siege } from "./siege.ts";

const [MAGE, NOBODY] = [4, 12];
const HEALERS_SEAT = 2;

/** Two rounds in which the Monk throws away a 12 and then rests unhurt, while the others put theirs to use. */
const wasteful = (place) =>
  new Siege({ seats: 6, siege: true })
    .nextRoundUnder("possession", place)
    .tactics({ archer: [12, 0], thief: [4, 14], mage: [5, 10], monk: [12, 17], tank: [5, 4] })
    .wave(0)
    .do("shoot")
    .tactics({ healer: [3, 5], thief: [4, 12], mage: [5, 1], tank: [5, 14], archer: [5, 6] })
    .wave(0)
    .do("shoot");

test("before anyone has played, every plaque is as likely as the next", () => {
  const odds = suspicions(dealt(MAGE).view(HEALERS_SEAT)).map(({ odds }) => odds);
  expect(odds).toEqual(Array(5).fill(1 / 11));
});

test("a Healer suspects and cures whoever played poorly, possessed or not", () => {
  for (const place of [MAGE, NOBODY]) {
    const view = wasteful(place).view(HEALERS_SEAT);
    const [first, second] = suspicions(view);
    expect(first).toMatchObject({ hero: { id: "monk" }, poor: 2, choices: 2 });
    expect(first.odds).toBeGreaterThan(2 * second.odds);
    for (const level of ["normal", "strong"])
      expect(aelwyn.bot(view, level, seeded("bot"))).toEqual({ type: "cure", hero: "monk" });
  }
});

test("a blind throw is nobody's choice, wherever it stops", () => {
  const game = dealt(MAGE).fumble(({ strikes }) => strikes.length === 0);
  expect(suspicions(game.view(HEALERS_SEAT)).map(({ choices }) => choices)).toEqual([
    0, 0, 0, 0, 0,
  ]);
});
