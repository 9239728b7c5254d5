import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { at } from "#shared/engine/list.ts";
import { type Duo, MIXED_LEVEL, MIXED_TEAMS } from "#shared/games/raid/content/teams.ts";
import { presets, strengthOf } from "#shared/games/raid/options.ts";
import { freshPokemon } from "#shared/games/raid/pairs.ts";
import type { Raid, State } from "#shared/games/raid/shapes.ts";
import { selectorOf } from "./selectors.ts";
import { tutorialWords } from "./words/tutorial.ts";

const OTHER_PAIRS: Duo[] = [MIXED_TEAMS.storm, MIXED_TEAMS.grove, ["puddlehop", "tinscarab"]];
/** What the lessons do in their three rounds. */
const BOSS_HP_LEFT = 1000;

function onTop<Card>(pile: Card[], first: Card[]): Card[] {
  return [...pile.filter((card) => !first.includes(card)), ...first.toReversed()];
}

function arrange(state: State): void {
  for (const [index, cards] of OTHER_PAIRS.entries()) {
    at(state.pairs, index + 1).pokemon = cards.map(freshPokemon);
  }
  const { hp } = strengthOf(state.options, MIXED_LEVEL);
  state.level = MIXED_LEVEL;
  state.boss = { hp, damage: hp - BOSS_HP_LEFT, marks: [] };
  state.bossDeck.pile = onTop(state.bossDeck.pile, ["4e", "2e", "3a"]);
  state.cheerDeck.pile = onTop(state.cheerDeck.pile, ["calm"]);
}

type Text = Lesson["text"];

function look(text: Text, selector: string): Lesson<Raid> {
  return { text, point: [selector] };
}

function act(text: Text, move: Raid["move"]): Lesson<Raid> {
  return { ...look(text, selectorOf(move)), move: () => move };
}

function attack(text: Text, index: number): Lesson<Raid> {
  return act(text, { type: "attack", attack: index });
}

export const tutorial: Tutorial<Raid> = {
  options: at(presets, 0).options,
  seats: 1,
  // It gives the ploys that the lessons speak of: aim at pair 1, spikes, then a wind-up.
  seed: "raid tutorial 15",
  arrange,
  lessons: [
    act(tutorialWords.of("fourPairsPokemon"), { type: "pick", pair: 0, cards: MIXED_TEAMS.wall }),
    look(tutorialWords.of("bossAlreadyTired"), ".raid-health"),
    look(tutorialWords.of("roundBossAnnounces"), ".raid-ploy"),
    attack(tutorialWords.of("attackShowsHp"), 0),
    {
      ...attack(tutorialWords.of("otherThreePairs"), 1),
      until: ({ round }) => round === 2,
    },
    look(tutorialWords.of("afterPloyBoss"), ".raid-played"),
    look(tutorialWords.of("puddlehopKnockedOut"), ".raid-markers"),
    act(tutorialWords.of("knockedOutPokemon"), { type: "cheer" }),
    act(tutorialWords.of("abilityFreeOnce"), { type: "ability", slot: 1, ability: 0 }),
    attack(tutorialWords.of("roundPloySpikes"), 0),
    act(tutorialWords.of("stormrayBadlyHurt"), { type: "retreat" }),
    attack(tutorialWords.of("stillAttackAfter"), 1),
    look(tutorialWords.of("nextPloyShown"), ".raid-next-ploy"),
    attack(tutorialWords.of("useSapEnd"), 0),
    {
      ...attack(tutorialWords.of("windUpHits"), 1),
      until: () => false,
    },
  ],
};
