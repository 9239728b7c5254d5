import type { Reason } from "#shared/games/hogwarts/year/shapes.ts";
import { CORE_REFUSALS } from "../../core/refusals.ts";
import { MATCH_REFUSALS } from "../../quidditch/narration/refusals.ts";
import { statusWords } from "../words/status.ts";

const REFUSALS = statusWords.of("refusals");

export function refusal(reason: Reason): string {
  return { ...MATCH_REFUSALS.value, ...CORE_REFUSALS.value, ...REFUSALS.value }[reason];
}
