import { TIERS } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { presets } from "#shared/games/spell-master/options.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import type { Audit } from "#test/rules/laws/audit.ts";

const faceDown = (state, seat) => [
  ...Object.values(state.piles),
  ...state.hands.filter((_, holder) => holder !== seat),
];

function inPlay({ phase, wizards }) {
  if (phase.type === "exam") return [phase.spell];
  if (phase.type !== "duel") return [];
  return phase.duellists
    .filter(({ seat, spell }) => spell && !wizards[seat].validated.includes(spell))
    .map(({ spell }) => spell);
}

export const audit: Audit<SpellMaster> = {
  options: [
    {},
    { examiner: "jury" },
    ...presets.map(({ options }) => options),
    { ...presets[0].options, examiner: "jury" },
  ],
  phases: [
    "enrol",
    "walk",
    "draw house",
    "draw failure",
    "exam answer",
    "exam vote",
    "exam marked",
    "duel choose",
    "duel declare",
    "duel cast",
    "duel vote",
    "over",
  ],
  phase({ phase }) {
    if (phase.type === "draw") return `draw ${phase.cause}`;
    if (phase.type === "exam") return `exam ${phase.stage}`;
    if (phase.type !== "duel") return phase.type;
    const stages = phase.duellists.map(({ stage }) => stage);
    return `duel ${["choose", "declare", "cast"].find((stage) => stages.includes(stage)) ?? "vote"}`;
  },
  secrets: {
    piles: ({ piles }) => piles,
    hands({ hands }, seat) {
      const others = hands.filter((_, holder) => holder !== seat);
      return others.flat().length > 0 ? others : null;
    },
  },
  // Whether a duellist can pay for a spell shows something of their hand, as it does at a table.
  shows: ({ type }) => type === "met" || type === "unarmed",
  samples: 12,
  pieces: (state) =>
    [
      ...faceDown(state, null).flat(),
      ...state.wizards.flatMap(({ validated, handedIn }) => [...validated, handedIn?.spell ?? []]),
      ...inPlay(state),
    ].flat(),
  hidden: (state, seat) => faceDown(state, seat).flat(),
  reshuffle(state, seat, chance) {
    const heaps = faceDown(state, seat);
    const pools = Object.fromEntries(
      TIERS.map((tier) => [
        tier,
        chance.shuffle(heaps.flat().filter((spell) => spellOf(spell).tier === tier)),
      ]),
    );
    for (const heap of heaps) {
      for (const [place, spell] of heap.entries()) heap[place] = pools[spellOf(spell).tier].pop();
    }
  },
};
