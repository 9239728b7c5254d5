import { helperWords } from "./words/helper.ts";

export const words = helperWords.of("helper");
