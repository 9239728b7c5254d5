import { expect, test } from "vitest";
import { client } from "#client/games/raid/index.ts";
import { language } from "#client/ui/language.ts";
import { seeded } from "#shared/engine/chance.ts";
import { check } from "#shared/engine/check.ts";
import { copy } from "#shared/engine/json.ts";
import { quietStep } from "#shared/engine/step.ts";
import { damageByPair } from "#shared/games/raid/credit.ts";
import { raid } from "#shared/games/raid/index.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import { card, Fight } from "./fight.ts";

const hit = (damage) => ({ type: "hit", damage });

test("pairs' names are tidied, and one may be left empty", () => {
  const { value } = check(raid.options, { pairNames: ["  Léa\u202e  B ", "", "Tom"] });
  expect(value.pairNames).toEqual(["Léa B", "", "Tom"]);
});

test.each([[["a", "b", "c", "d", "e"]], [["x".repeat(41)]], [[" "]], [["\u3164"]], [["a\nb"]]])(
  "the names %j are refused",
  (pairNames) => {
    expect(check(raid.options, { pairNames }).problem).toMatch(/^pairNames/);
  },
);

test.each([
  ["en", "Emma attacks.", "Pair 2: enter the damage.", "Damage by Emma", "Damage by Tom 4"],
  ["fr", "Emma attaque.", "Duo 2\u00a0: ", "Dégâts d’Emma", "Dégâts de Tom 4"],
])("in %s, a pair goes by its name, or else by its number", (code, told, asked, first, last) => {
  language.value = code;
  const fight = new Fight({ mode: "light", pairNames: ["Emma", "", "Tom", "Tom"] }).play(hit(90));
  const scene = { view: fight.view(0), you: 0, actors: [0], names: ["Host"], outcome: null };
  expect(client.tell(fight.events()[0], scene)).toBe(told);
  expect(client.status(scene)).toContain(asked);
  const { lines } = client.ending(scene, { reason: "resigned", winners: [] });
  expect([lines.at(-4), lines.at(-1)]).toEqual([
    { label: first, value: "90" },
    { label: last, value: "0" },
  ]);
});

test("each pair is credited with its attacks, and nobody with thorns or a correction", () => {
  const fight = new Fight({ level: 1 }).pick("pricklet", card(100), card(70), card(200));
  fight.attack(1);
  fight.boss("1d");
  expect(fight.state.boss.damage).toBe(440 + 30);
  fight.correct({ type: "bossDamage", value: 900 });
  expect(damageByPair(fight.view())).toEqual([70, 100, 70, 200]);
});

test("the last blow counts for the HP that it took", () => {
  const fight = new Fight({ mode: "light", level: 1 }).play(hit(1500)).play(hit(300));
  expect(damageByPair(fight.view())).toEqual([1500, 100, 0, 0]);
});

test("the pairs' damage goes with a shared fight, and counts from 0 in a released position", () => {
  const fight = new Fight({ mode: "light" }).play(hit(90)).play(hit(120));
  const { dealt, hits, handed, ...released } = copy(positionOf(fight.view()));
  const resumed = (from) => {
    const { value } = check(raid.resume.position, from);
    return damageByPair(raid.resume.setup(value, fight.state.options, 4, quietStep(seeded(1))));
  };
  expect(resumed({ ...released, dealt, hits, handed })).toEqual([90, 120, 0, 0]);
  expect(resumed(released)).toEqual([0, 0, 0, 0]);
});
