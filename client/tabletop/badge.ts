import type { Translated } from "#client/ui/language.ts";

/** A reward for trying something. Once earned it is kept, whatever becomes of its cause. */
export interface Badge {
  /** It is stored, so it never changes. */
  id: string;
  /** It is offered only where the server offers this game. */
  game?: string;
  /** An icon. Without one, the picture is the game's cover. */
  shape?: string;
  words: Translated<{ name: string; how: string }>;
  isEarned(): boolean;
}
