import { statusWords } from "../words/status.ts";

export const MATCH_REFUSALS = statusWords.of("refusals");
