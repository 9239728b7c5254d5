import { describe, expect, test } from "vitest";
import { client } from "#client/games/raid/index.ts";
import { actionText } from "#client/games/raid/narration/effects.ts";
import { Replay } from "#client/shell/replay/replay.ts";
import { language } from "#client/ui/language.ts";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { PRACTICE } from "#shared/games/raid/content/practice.ts";
import { raid } from "#shared/games/raid/index.ts";
import { storedFixtures } from "#test/fixtures/stored.ts";
import { Fight } from "#test/rules/raid/fight.ts";

const sceneOf = (view) => ({ view, you: 0, actors: [0], names: ["Zoé", "Max"], outcome: null });
const SOUND = /^(?!.*(undefined|NaN|null|Infinity)).{4,}$/;

function hintOf(fight) {
  const view = fight.view(fight.actors[0]);
  const move = raid.bot(view, "normal", seeded(fight.state.round));
  return { move, ...client.advise(move, sceneOf(view)) };
}

describe.each(["en", "fr"])("in %s", (code) => {
  test.each(raid.presets)("every hint and event of the preset $id has its words", ({ options }) => {
    language.value = code;
    for (const game of range(6)) {
      const fight = new Fight({ ...options, hosted: game === 0 });
      fight.chance = seeded(`words ${game}`);
      if (game === 1) fight.pick(["slumbear", "thunderoc"], "luckhare", "zapmouse", "pricklet");
      while (!fight.outcome) {
        const { move, what, why, point } = hintOf(fight);
        const scene = sceneOf(fight.play(move).view(0));
        const told = fight.events().map((event) => client.tell(event, scene));
        for (const text of [what, why, ...point, ...told, client.describe(scene)]) {
          expect(text, JSON.stringify(move)).toMatch(SOUND);
        }
        expect(point).toHaveLength(1);
      }
    }
  });

  test("a released record shows at every position", () => {
    language.value = code;
    const { record } = storedFixtures().find(({ name }) => name.includes("raid-rules-1"));
    const replay = new Replay(raid, record);
    for (const position of range(replay.last)) {
      const [before, after] = [position, position + 1].map((at) => replay.snapshot(at, 0).view);
      let view = before;
      for (const event of replay.events(position + 1, 0)) {
        view = client.during(view, event);
        const scene = sceneOf(view);
        for (const text of [
          client.tell(event, scene),
          client.status(scene),
          client.describe(scene),
        ]) {
          expect(text).toMatch(SOUND);
        }
      }
      const figures = ({ boss, knockOuts, played, intent }) => [
        boss.damage,
        knockOuts,
        played.length,
        intent,
      ];
      expect(figures(view)).toEqual(figures(after));
    }
  });
});

test.each([
  [
    "aim",
    ["glimmerfly", "bastortoise"],
    0,
    "The Boss’s ploy would knock Glimmerfly out where it stands.",
  ],
  [
    "aim",
    ["pebblesnail", "zapmouse"],
    30,
    "Pebblesnail comes through the ploy with 30 HP. With Scree, it could be knocked out.",
  ],
  [
    "spikes",
    ["stormray", "sproutle"],
    0,
    "It stays under the spikes: Short Circuit could cost 50 HP.",
  ],
  [
    "spikes",
    ["bastortoise", "glimmerfly"],
    0,
    "No attack of Bastortoise does more now: 150. Bastortoise can take the ploy: 180 HP will be left.",
  ],
  ["windUp", "drednaw", 0, "The wind-up needs 450 more, and this does 130."],
  ["shell", "drednaw", 0, "The cocoon lets only 50 through, however big the attack."],
])("a hint gives its true reason against %s", (kind, team, damage, why) => {
  language.value = "en";
  const fight = new Fight({ boss: "cindrake", level: 2, ploys: true }).pick(team);
  fight
    .ploy(kind, kind === "aim" ? 0 : null)
    .correct({ type: "damage", pair: 0, slot: 0, value: damage });
  while (hintOf(fight).move.type === "ability") fight.play(hintOf(fight).move);
  expect(hintOf(fight).why).toBe(why);
});

test.each([
  ["en", "If you choose, 60 more damage and 60 damage to itself."],
  ["fr", "Si vous le voulez, 60 dégâts de plus et s’inflige 60 dégâts."],
])("in %s, effects that share a condition say it once", (code, text) => {
  language.value = code;
  expect(actionText(PRACTICE.magmabull.attacks[1])).toBe(text);
});
