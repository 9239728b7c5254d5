import { statusWords } from "../words/status.ts";

export const refusals = statusWords.of("refusals");
