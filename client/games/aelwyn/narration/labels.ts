import { boardWords } from "../words/board.ts";

/** What is written on the board and its buttons, and what its pieces are called aloud. */
export const labels = boardWords.of("labels");
