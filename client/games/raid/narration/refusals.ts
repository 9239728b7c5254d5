import type { Reason } from "#shared/games/raid/shapes.ts";
import { statusWords } from "../words/status.ts";

const refusals = statusWords.of("refusals");

export function refusal(reason: Reason): string {
  return refusals.value[reason];
}
