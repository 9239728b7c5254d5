import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import {
  type DeckEntry,
  type DeckProblem,
  type DeckReading,
  LARGEST_LIST_BYTES,
  readDeckList,
} from "#shared/games/raid/cards/deck-list.ts";
import { tidy } from "#shared/games/raid/cards/folding.ts";
import { printedNumber } from "#shared/games/raid/cards/mention.ts";
import { summarise } from "#shared/games/raid/cards/summary.ts";
import { readCard, UNPLAYABLE } from "#shared/games/raid/cards/tcgdex.ts";
import type { Card } from "#shared/games/raid/effects/card.ts";
import type { Forecast } from "#shared/games/raid/effects/forecast.ts";
import { type CliCommand, onlyArgument, UsageError } from "./command.ts";
import { readBytes, readJsonFile } from "./files.ts";

const DECK_PROBLEMS: Record<DeckProblem, string> = {
  too_large: `is too large: a deck list may not be over ${LARGEST_LIST_BYTES / 1000} KB`,
  no_cards:
    'has no card line. A card line is a count, a name, a set code and a number: "4 Pikachu SVI 63"',
};

/** A file's own words must not steer the terminal. */
function warn(line: string): void {
  console.error(tidy(line));
}

function print(lines: string[]): void {
  console.log(lines.join("\n"));
}

function playableCards(path: string): Card[] {
  const json = readJsonFile(path);
  const readings = (Array.isArray(json) ? json : [json]).map(readCard);
  const place = (index: number): string => (Array.isArray(json) ? `item ${index + 1}` : "it");
  const [first] = readings;
  if (first && "problem" in first && readings.every((read) => "problem" in read)) {
    throw new UsageError(`${path} holds no TCGdex card: ${place(0)} is none (${first.problem})`);
  }
  return readings.flatMap((read, index) => {
    if ("card" in read) return [read.card];
    if ("problem" in read) warn(`Left out: ${place(index)} cannot be read (${read.problem})`);
    // A whole set holds dozens of Trainer cards, which nobody expects to fight.
    else if (read.unplayable !== "not_pokemon" || readings.length === 1) {
      warn(`Left out: ${read.name} ${UNPLAYABLE[read.unplayable]}`);
    }
    return [];
  });
}

function range({ min, max, mean }: Forecast): string {
  if (min === max) return String(min);
  return `${max === null ? `${min} or more` : `${min} to ${max}`}, ${mean} on average`;
}

function cardLines(card: Card): string[] {
  const { id, name, hp, maxDamage, attacks } = summarise(card);
  const lines = attacks.flatMap((attack, index) => {
    const { text, ignored } = card.attacks[index] ?? {};
    const line = `  ${attack.name}: ${range(attack)} (${attack.handling})`;
    const left = attack.handling === "auto" ? ignored : text;
    return left
      ? [line, `    ${attack.handling === "manual" ? "Not understood" : "Ignored"}: ${left}`]
      : [line];
  });
  return [
    `${name}${id ? ` (${id})` : ""}: ${hp} HP, highest printed damage ${maxDamage}`,
    ...lines,
  ];
}

function cards(path: string, json: boolean): void {
  const playable = playableCards(path);
  if (json) console.log(JSON.stringify(playable.map(summarise), null, 2));
  else print(playable.length > 0 ? playable.flatMap(cardLines) : ["No playable Pokémon."]);
}

/** Asks for the size first, so that a huge file is never read. */
function isTooLarge(path: string): boolean {
  try {
    return statSync(path).size > LARGEST_LIST_BYTES;
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

function entryLine(entry: DeckEntry): string {
  const { count, name, set } = entry;
  return [String(count).padStart(2), name, set, printedNumber(entry)].filter(Boolean).join(" ");
}

function deck(path: string, json: boolean): void {
  const list: DeckReading = isTooLarge(path)
    ? { problem: "too_large" }
    : readDeckList(readBytes(path));
  if ("problem" in list) throw new UsageError(`${path} ${DECK_PROBLEMS[list.problem]}`);
  for (const { line, text } of list.skipped) warn(`Line ${line} was not understood: ${text}`);
  for (const entry of list.entries) {
    if (!entry.set) warn(`The set is missing: ${entryLine(entry)}`);
  }
  if (json) {
    const entries = list.entries.map(({ size: _size, ...entry }) => entry);
    console.log(JSON.stringify(entries, null, 2));
  } else print(list.entries.map((entry) => (entry.section ?? "").padEnd(8) + entryLine(entry)));
}

const READERS = new Map(Object.entries({ cards, deck }));

function run(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: "boolean", default: false } },
  });
  const [name, ...rest] = positionals;
  const reader = READERS.get(name ?? "");
  if (!reader) throw new UsageError(`raid takes "cards" or "deck"${name ? `, not "${name}"` : ""}`);
  reader(onlyArgument(rest, "FILE"), values.json);
}

export const raid: CliCommand = {
  usage: "raid cards|deck FILE [--json]",
  summary: "Read real Pokémon cards or a deck list as the raid does, with no network",
  details: [
    "  cards FILE  one TCGdex card or an array of them: what each attack does in a raid",
    "  deck FILE   a deck list: its cards, and on standard error each line not understood or with no set",
    "  --json      print JSON",
  ].join("\n"),
  run,
};
