import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import broadsword from "~icons/game-icons/broadsword";
import brokenSkull from "~icons/game-icons/broken-skull";
import cardDraw from "~icons/game-icons/card-draw";
import cardPlay from "~icons/game-icons/card-play";
import crossedSwords from "~icons/game-icons/crossed-swords";
import hearts from "~icons/game-icons/hearts";
import hourglass from "~icons/game-icons/hourglass";
import infinity from "~icons/game-icons/infinity";
import knockout from "~icons/game-icons/knockout";
import laurelsTrophy from "~icons/game-icons/laurels-trophy";
import run from "~icons/game-icons/run";
import shield from "~icons/game-icons/shield";
import towerFlag from "~icons/game-icons/tower-flag";
import type { Trigger } from "../narration/card-text.ts";

export const SIGNS = {
  crossedSwords,
  broadsword,
  hearts,
  laurelsTrophy,
  cardPlay,
  infinity,
  brokenSkull,
  knockout,
  shield,
  cardDraw,
  towerFlag,
  hourglass,
  run,
};

export type SignName = keyof typeof SIGNS;

export const TRIGGER_SIGNS: Record<Trigger, SignName> = {
  placed: "cardPlay",
  attacks: "crossedSwords",
  permanent: "infinity",
  victory: "laurelsTrophy",
  eliminated: "brokenSkull",
};

/** One of the game's one-colour signs, in the flow of text. */
export function Sign({ name, ...rest }: { name: SignName; class?: string }): JSX.Element {
  return <Icon shape={SIGNS[name]} {...rest} />;
}
