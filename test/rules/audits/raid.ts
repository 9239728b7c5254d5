import { range } from "#shared/engine/list.ts";
import { ending } from "#shared/games/raid/damage.ts";
import { raid } from "#shared/games/raid/index.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import type { Audit } from "#test/rules/laws/audit.ts";

const orderOf = ({ pile }) => (pile.length > 1 ? pile : null);

export const audit: Audit<Raid> = {
  options: [
    ...raid.presets.map(({ options }) => options),
    { boss: "cindrake", weakness: true },
    { boss: "mossmoth", bossSeat: true, level: 3, ploys: true },
    { boss: "cindrake", hosted: true, mixedTeams: true, ploys: true },
    { boss: "dunecoil" },
    { boss: "eclipsar" },
    { hosted: true, ignoreText: true },
    { mode: "light", hosted: true },
  ],
  pieces({ bossDeck, cheerDeck, played, cheers, pairs, round }) {
    if (round === 0) return null;
    const pokemon = pairs.flatMap((pair) => pair.pokemon.map(({ card }) => JSON.stringify(card)));
    const decks = [bossDeck, cheerDeck].flatMap(({ pile, discards }) => [...pile, ...discards]);
    return [...decks, ...played, ...cheers, ...pokemon];
  },
  hidden: ({ bossDeck, cheerDeck }) => [...bossDeck.pile, ...cheerDeck.pile],
  reshuffle({ bossDeck, cheerDeck }, _seat, chance) {
    bossDeck.pile = chance.shuffle(bossDeck.pile);
    cheerDeck.pile = chance.shuffle(cheerDeck.pile);
  },
  // Bots pick ready-made teams, which are never warned: setup.test.ts plays that phase.
  phases: ["pick", "cheer", "aim", "attack", "boss"],
  phase: ({ phase }) => phase.name,
  secrets: {
    "the Boss's pile": ({ bossDeck }) => orderOf(bossDeck),
    "the pile of cheers": ({ cheerDeck }) => orderOf(cheerDeck),
  },
  shows: ({ type }) => ["bossAttacked", "replaced", "cheered"].includes(type),
  follows: ({ round, boss, intent, knockOuts, pairs, played, cheers, doubled }) => ({
    round,
    boss: [boss.damage, boss.marks],
    intent,
    knockOuts,
    pairs: pairs.map(({ pokemon, active, marks }) => ({ pokemon, active, marks })),
    played,
    cheers,
    doubled,
  }),
  position: (state) =>
    state.round === 0 || ending(state) ? null : positionOf(raid.view(state, null)),
  corrections({ boss }, chance) {
    const spot = { pair: chance.below(4), slot: chance.below(2) };
    const tens = (most) => 10 * chance.pick(range(most / 10));
    return [
      { type: "bossDamage", value: tens(boss.hp) },
      { type: "dealt", pair: spot.pair, value: tens(400) },
      { type: "bossHp", value: 1000 + tens(3000) },
      { type: "level", value: chance.die(3) },
      { type: "round", value: chance.die(20) },
      { type: "knockOuts", value: chance.below(4) },
      { type: "damage", ...spot, value: tens(200) },
      { type: "down", ...spot, value: chance.coin() },
      { type: "active", ...spot },
      { type: "spent", pair: spot.pair, once: "gx", value: chance.coin() },
    ];
  },
  samples: 12,
};
