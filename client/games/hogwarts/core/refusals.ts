import { nounsWords } from "./words/nouns.ts";

/** Why a walk, or a card in a fight, is refused. */
export const CORE_REFUSALS = nounsWords.of("refusals");
