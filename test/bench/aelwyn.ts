import { DIFFICULTIES } from "#shared/games/aelwyn/content/levels.ts";
import { tallyThrows } from "#test/fixtures/aelwyn-throws.ts";

// What comes of 10,000 blind throws on each board, for docs/games/aelwyn.md.
console.table(Object.fromEntries(DIFFICULTIES.map((level) => [level, tallyThrows(level).counts])));
