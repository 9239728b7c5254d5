import type { CardRef } from "./content/cards.ts";
import type { BossCard, Cheer } from "./content/decks.ts";
import type { PloyKind } from "./content/ploys.ts";
import type { Correction } from "./corrections.ts";
import type { Label } from "./effects/card.ts";
import type { Mark } from "./effects/marks.ts";
import type { BossLevel } from "./options.ts";
import type { Intent, Spot } from "./shapes.ts";

export type Event =
  | { type: "picked"; pair: number; names: Label[]; cards: CardRef[] }
  | { type: "warned"; total: number; pair: number }
  | { type: "began"; level: BossLevel }
  | { type: "round"; round: number }
  | { type: "announced"; intent: Intent }
  /** The ploy takes effect. What it does to each Pokémon follows. */
  | { type: "unleashed"; ploy: PloyKind }
  /** The wind-up is broken. */
  | { type: "staggered" }
  /** `slot` is the Pokémon that comes in. */
  | ({ type: "switched" } & Spot)
  /** `attack` is null in light mode. */
  | ({ type: "attacked"; attack: number | null } & Spot)
  | ({ type: "usedAbility"; ability: number } & Spot)
  /** In light mode, one figure stands for the attacks of these pairs. */
  | { type: "totalled"; pairs: number[] }
  | { type: "passed"; pair: number }
  /** True for heads. */
  | { type: "flipped"; sides: boolean[] }
  | { type: "failed" }
  /** `shared` marks one total for several pairs. */
  | { type: "bossDamaged"; amount: number; left: number; shared?: true }
  | ({ type: "damaged"; amount: number } & Spot)
  | ({ type: "healed"; amount: number } & Spot)
  | ({ type: "marked"; mark: Mark } & Spot)
  | ({ type: "withstood"; by: "dodge" | "sturdy" | "protection" } & Spot)
  | ({ type: "knockedOut"; count: number } & Spot)
  | ({ type: "cheered"; cheer: Cheer } & Spot)
  | { type: "doubled"; pair: number }
  | ({ type: "revived" } & Spot)
  | { type: "bossTurn" }
  /** `damage` is the figure on the Boss's card, before anything changes it. */
  | ({ type: "bossAttacked"; id: string; damage: number } & BossCard)
  | ({ type: "replaced"; id: string } & BossCard)
  | { type: "reshuffled"; deck: "boss" | "cheer" }
  | { type: "corrected"; correction: Correction };
