import type { Translated } from "#client/ui/language.ts";
import type { Setter } from "#shared/engine/challenge.ts";
import type { Shapes } from "#shared/engine/game.ts";

export interface DailyWords {
  /** The kind of challenge, in a few words. It goes into the line that is shared. */
  name: string;
  /** Two or three sentences, read before playing. */
  brief: string;
  /** The status line until the first move. */
  goal: string;
  /** Why it ended, if the setter has a cut-off. */
  cutOff?(won: boolean): string;
}

/** What a game offers as its daily challenge. */
export interface Daily<S extends Shapes = Shapes> {
  setter: Setter<S>;
  words: Translated<DailyWords>;
}
