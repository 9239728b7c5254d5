import { boardWords } from "../words/board.ts";

export const words = boardWords.of("hand");
