import { decodeText } from "#shared/text/decode.ts";
import { fold, tidy } from "./folding.ts";
import { type Mention, readMention } from "./mention.ts";

export const LARGEST_LIST_BYTES = 100_000;

export type Section = "pokemon" | "trainer" | "energy";

export interface DeckEntry extends Mention {
  count: number;
  section: Section | null;
}

export interface DeckList {
  entries: DeckEntry[];
  /** The lines that are neither a card, a heading, a total nor blank. They count from 1. */
  skipped: { line: number; text: string }[];
}

export type DeckProblem = "too_large" | "no_cards";
export type DeckReading = DeckList | { problem: DeckProblem };

const HEADINGS: Record<string, Section> = {
  pokemon: "pokemon",
  trainer: "trainer",
  dresseur: "trainer",
  energy: "energy",
  energie: "energy",
};

const HEADING = /^(?:cartes? )?([a-z]+?)s?(?: cards?)?(?: \d+)?(?: cards?| cartes?)?$/;
const TOTAL =
  /^(?:total(?: cards| de cartes| des cartes)?|(?:nombre total de cartes|cartes totales|cartes au total))(?: \d+)?$/;
const COUNTED = /^(?:[*•-] ?)?(?:(\d{1,2}) ?[x×]?|[x×] ?(\d{1,2})) (.+)$/i;
const COUNTED_LAST = /^(?:[*•-] ?)?(.+) \(?(?:[x×] ?(\d{1,2})|(\d{1,2}) ?[x×])\)?$/i;
/** A spreadsheet's row starts with a cell that holds the count, or ends with empty cells. */
const ROW = /^"?\d{1,2}x?"? ?[,;]|[,;]{2}$/;
/** "3 wins in round 2" has the shape of a card with no set. */
const PROSE = /^\p{Ll}.* (?:an?|at|by|for|in|of|on|the|to|au|en|et|par|pour|sur)(?: |$)/u;

/** The cells of a row, as the words of a line. */
function withoutCells(line: string): string {
  if (!ROW.test(line)) return line;
  return tidy(line.replace(/"([^"]*)"|[,;]/g, (_, quoted = "") => ` ${quoted} `));
}

function splitCount(line: string): [count: number, rest: string] {
  const [, before, after, rest] = COUNTED.exec(line) ?? [];
  if (rest) return [Number(before ?? after), rest];
  const [, card = "", one, other] = COUNTED_LAST.exec(line) ?? [];
  return [Number(one ?? other ?? 0), card];
}

function readEntry(line: string, section: Section | null): DeckEntry | null {
  const [count, rest] = splitCount(line);
  const mention = count > 0 ? readMention(rest) : null;
  if (!mention || !/\p{L}/u.test(mention.name) || PROSE.test(mention.set ? "" : mention.name))
    return null;
  return { count, ...mention, section };
}

function utf8Length(text: string): number {
  let bytes = 0;
  for (const character of text) {
    const point = character.codePointAt(0) ?? 0;
    bytes += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
  }
  return bytes;
}

function readLines(text: string): DeckReading {
  const list: DeckList = { entries: [], skipped: [] };
  let section: Section | null = null;
  for (const [index, raw] of text.split(/\r\n|[\n\r\u2028\u2029]/).entries()) {
    const line = tidy(raw.normalize("NFC"));
    const plain = withoutCells(line);
    const words = tidy(fold(plain).replace(/[#*:=()[\]-]/g, " "));
    const heading = HEADING.exec(words)?.[1] ?? "";
    const entry = readEntry(plain, section);
    if (entry) list.entries.push(entry);
    else if (Object.hasOwn(HEADINGS, heading)) section = HEADINGS[heading] ?? null;
    else if (TOTAL.test(words)) section = null;
    else if (plain !== "") list.skipped.push({ line: index + 1, text: line });
  }
  return list.entries.length > 0 ? list : { problem: "no_cards" };
}

/** Reads a pasted list, or the bytes of a file. */
export function readDeckList(list: string | Uint8Array): DeckReading {
  if (list.length > LARGEST_LIST_BYTES) return { problem: "too_large" };
  if (typeof list !== "string") return readLines(decodeText(list));
  return utf8Length(list) > LARGEST_LIST_BYTES ? { problem: "too_large" } : readLines(list);
}
