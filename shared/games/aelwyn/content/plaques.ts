export const TREACHERIES = ["never", "rare", "likely"] as const;
export type Treachery = (typeof TREACHERIES)[number];

export interface Pile {
  /** One of them is blue. With none, Possession takes nobody. */
  plaques: number;
  /** The round that opens under Possession, whatever the heroes do. */
  haunted: number | null;
}

/** `rare` is the rulebook's. The other two are house rules. */
export const PILES: Record<Treachery, Pile> = {
  never: { plaques: 0, haunted: null },
  rare: { plaques: 12, haunted: null },
  likely: { plaques: 10, haunted: 2 },
};
