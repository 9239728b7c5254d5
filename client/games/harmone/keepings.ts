import { type Keepings, keepingBoth } from "#client/net/merge.ts";
import { digest } from "#shared/engine/chance.ts";

const spareId = (deck: unknown): number =>
  Number.parseInt(digest(JSON.stringify(deck)).slice(0, 9), 16);

export const keepings: Keepings = { "harmone.decks": keepingBoth(spareId) };
