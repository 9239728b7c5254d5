import { boardWords as boardArea } from "../words/board.ts";

export const boardWords = boardArea.of("board");
