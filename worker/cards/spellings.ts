import { spelledOut } from "#shared/games/raid/cards/folding.ts";
import type { CardLanguage } from "#shared/games/raid/cards/languages.ts";

/** The service tries each spelling on every card that it has. */
const MOST_SPELLINGS = 48;

/** The letters beyond a to z that the names of each language hold. */
const MARKED: Record<CardLanguage, string> = {
  en: "é",
  fr: "àâçéèêëîïôûœ",
  es: "áéíñóúü",
  de: "äéöüß",
  it: "àéèìòù",
  pt: "áâãçéêíóôõú",
};

/** Every way to write these plain letters in a language. */
function spellingsOf(plain: string, marked: string[][]): string[] {
  if (plain === "") return [""];
  const first = plain.charAt(0);
  return [[first, first], ...marked].flatMap(([bare = "", letter]) =>
    plain.startsWith(bare)
      ? spellingsOf(plain.slice(bare.length), marked).map((rest) => letter + rest)
      : [],
  );
}

/**
 * The service minds accents and punctuation. These are all the spellings of the longest stretch of
 * one word that has few enough, so one of them is in the name as printed.
 */
export function spellings(name: string, language: CardLanguage): string[] {
  const marked = [...MARKED[language]].map((letter) => [spelledOut(letter), letter]);
  let best = { length: 0, spellings: [] as string[] };
  for (const word of spelledOut(name).split(/[^\p{L}\d]/u)) {
    // No stretch starts or ends within what may be one letter.
    const letters = word.match(/oe|ss|./gu) ?? [];
    for (const start of letters.keys()) {
      while (start + best.length < letters.length) {
        const length = best.length + 1;
        const longer = spellingsOf(letters.slice(start, start + length).join(""), marked);
        if (longer.length > MOST_SPELLINGS) break;
        best = { length, spellings: longer };
      }
    }
  }
  return best.spellings;
}

/**
 * For a name typed without its punctuation, such as "hooh": three short stretches at most, of
 * which one is likely to hold neither that nor an accent. Nearly every accent is on an e.
 */
export function stretches(name: string): string[] {
  const plain = spelledOut(name);
  const [piece = ""] = plain.split(/[^a-df-z]/).sort((one, other) => other.length - one.length);
  if (piece.length < 2) return /[a-z]{2,3}$/.exec(plain) ?? [];
  const ends =
    piece.length < 6
      ? [piece.slice(0, 2), piece.slice(-2)]
      : [0, (piece.length - 3) >> 1, piece.length - 3].map((at) => piece.slice(at, at + 3));
  return [...new Set(ends)];
}
