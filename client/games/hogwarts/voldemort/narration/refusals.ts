import type { Reason } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { CORE_REFUSALS } from "../../core/refusals.ts";
import { statusWords } from "../words/status.ts";

const REFUSALS = statusWords.of("refusals");

export const refusal = (reason: Reason): string =>
  ({ ...CORE_REFUSALS.value, ...REFUSALS.value })[reason];
