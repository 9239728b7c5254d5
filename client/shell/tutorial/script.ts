import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import type { Chance } from "#shared/engine/chance.ts";
import type { Game, Step, Tagged } from "#shared/engine/game.ts";
import { equal } from "#shared/engine/json.ts";
import { ScriptedChance } from "#shared/engine/scripted-chance.ts";
import { quietStep } from "#shared/engine/step.ts";

function withChance(step: Step, chance: Chance): Step {
  return {
    chance,
    emit: (event) => step.emit(event),
    whisper: (seats, event, others) => step.whisper(seats, event, others),
    consultSecret: () => step.consultSecret(),
    revealSecret: () => step.revealSecret(),
  };
}

export function isAccepted(lesson: Lesson, move: Tagged, view: object): boolean {
  return lesson.accepts?.(move, view) ?? equal(move, lesson.move?.(view));
}

/** A game's own rules, with the chance and the other seats that a tutorial calls for. */
export class Script {
  readonly game: Game;
  readonly #chance: ScriptedChance;
  #replies: Tagged[] = [];

  constructor(rules: Game, tutorial: Tutorial) {
    const chance = new ScriptedChance(tutorial.seed);
    this.#chance = chance;
    this.game = {
      ...rules,
      setup(options, seats) {
        // The set-up's events tell of a position that is about to be rearranged.
        const state = rules.setup(options, seats, quietStep(chance));
        tutorial.arrange?.(state);
        return state;
      },
      play: (state, seat, move, step) => rules.play(state, seat, move, withChance(step, chance)),
      bot: (view, level, thinking) => this.#replies.shift() ?? rules.bot(view, level, thinking),
    };
  }

  begin({ dice = [], coins = [], replies = [] }: Lesson): void {
    this.#chance.dice.push(...dice);
    this.#chance.coins.push(...coins);
    this.#replies.push(...replies);
  }
}
