import { equal } from "#shared/engine/json.ts";
import type { Card, CardId } from "#shared/games/harmone/cards.ts";
import { DECK_SIZE } from "#shared/games/harmone/decks.ts";
import { said } from "../narration/names.ts";

export interface NamedDeck {
  name: string;
  cards: CardId[];
}

export const LONGEST_NAME = 40;
/** A draft may run over 30 cards, so that the builder can say by how much. */
export const LONGEST_DRAFT = 2 * DECK_SIZE;

type Cards = ReadonlyMap<CardId, Card>;

/** A title line, then one card a line. A name that several cards share gives way to the id. */
export function deckToText({ name, cards: list }: NamedDeck, cards: Cards): string {
  const read = lineReader(cards);
  const lines = list.map((id) => {
    const label = said(cards.get(id)?.name ?? id);
    const misread = /^\s*#|[\r\n]/.test(label) || plain(label) === "" || !equal(read(label), [id]);
    return misread ? id : label;
  });
  return [`# ${name}`, ...lines].join("\n");
}

/** Without case, accents, ligatures or punctuation. */
export function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Null for a name that several cards share. */
function indexByName(cards: Cards): Map<string, CardId | null> {
  const index = new Map<string, CardId | null>();
  for (const [id, { name }] of cards) {
    const written = typeof name === "string" ? [] : Object.values(name);
    for (const key of [...written, said(name), id].map(plain)) {
      index.set(key, index.has(key) && index.get(key) !== id ? null : id);
    }
  }
  return index;
}

const FORMS = [
  // "12. Fireball": a numbered list, where the number is no count.
  /^\d+\s*[.)]\s*(?<label>.+)$/,
  // "2 Fireball", "2x Fireball", or two cells of a spreadsheet.
  /^(?<copies>\d)\s*[x×]?[\s,;]+(?<label>.+)$/i,
  // "Fireball x2", "Fireball (2)", or the two cells the other way round.
  /^(?<label>.+?)(?:\s[x×(]\s?|[\t,;]\s?)(?<copies>\d)\)?$/i,
];

/** Gives the cards that a line stands for, or null if it names none or could name several. */
function lineReader(cards: Cards): (line: string) => CardId[] | null {
  const index = indexByName(cards);
  const find = (label: string): CardId | null | undefined =>
    cards.has(label) ? label : index.get(plain(label));
  return (line) => {
    const whole = find(line);
    if (whole !== undefined) return whole === null ? null : [whole];
    for (const form of FORMS) {
      const { copies = "1", label } = form.exec(line)?.groups ?? {};
      const id = label && find(label);
      if (id) return Array<CardId>(Number(copies)).fill(id);
    }
    return null;
  };
}

/** Reads names in English, French or the reader's language, or ids, each with an optional count. Nothing is dropped unsaid. */
export function deckFromText(text: string, cards: Cards): { deck: NamedDeck; unread: string[] } {
  const read = lineReader(cards);
  const deck: NamedDeck = { name: "", cards: [] };
  const unread: string[] = [];
  for (const line of text.split(/[\r\n]/).map((each) => each.trim())) {
    if (line.startsWith("#")) deck.name ||= line.slice(1).trim().slice(0, LONGEST_NAME);
    else if (plain(line) !== "") {
      const ids = read(line);
      if (ids === null || deck.cards.length + ids.length > LONGEST_DRAFT) unread.push(line);
      else deck.cards.push(...ids);
    }
  }
  return { deck, unread };
}

/** A deck travels in a link's fragment, which never reaches the server. */
export function deckToFragment({ name, cards }: NamedDeck): string {
  return `#${new URLSearchParams({ deck: cards.join("."), name })}`;
}

export function deckFromFragment(fragment: string): NamedDeck | null {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const cards = fields.get("deck")?.split(".").filter(Boolean).slice(0, LONGEST_DRAFT);
  return cards ? { name: (fields.get("name") ?? "").slice(0, LONGEST_NAME), cards } : null;
}
