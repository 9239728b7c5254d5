// Reads the rows of a spreadsheet as children.
import { LIMITS } from "#shared/protocol/limits.ts";
import { tidyName, toldApart } from "#shared/text/names.ts";
import { fold, tidy } from "../cards/folding.ts";
import { MOST_DAMAGE } from "../effects/effect.ts";
import { anyOf, type Column, columnOf, wordsFor } from "./headings.ts";
import { type Child, childCalled, LONGEST_CARD_TEXT, MOST_CHILDREN } from "./roster.ts";

export type RowFault =
  | "no_name"
  | "long_name"
  | "long_card"
  | "many_cards"
  | "bad_attack"
  | "bad_here"
  | "quote"
  | "full";

/** A row that gave no child. `cell` is the one at fault, and lines count from 1. */
export interface BadRow {
  line: number;
  cells: string[];
  fault: RowFault;
  cell: string;
}

export interface RowsRead {
  children: Child[];
  bad: BadRow[];
  /** Null where the columns were told by what they hold. */
  headings: string[] | null;
  /** What stood above the headings or under the list, and the headings of columns that are of no use here. */
  unused: string[];
  /** The names given to those who came twice. */
  renamed: string[];
}

/** "120", as Excel writes it too, and as a card prints it: "120+", "30×". */
const FIGURE = RegExp(
  String.raw`^(\d\.\d+e\+\d+|\d+)(?:[.,]0{1,2})? ?(?:[+×x-]|${anyOf("damage")})?$`,
);
const NUMERIC = /^[-+]?\d[\d .,/:%-]*$/;
const NOTHING = /^(|-+|\?+|n\/?a|#n\/a)$/;
const YES = ["x", "1", "✓", "✔", ...wordsFor("yes")];
const NO = ["", "0", "-", ...wordsFor("no")];
/** A sum under the list, or the fence that a chat puts round it. */
const NO_CHILD = RegExp(`^(\`{3}.*|${anyOf("total")} ?:?)$`);
const ROWS_ABOVE_HEADINGS = 10;

function isHeadings(cells: string[]): boolean {
  return cells.some((cell) => ["name", "surname"].includes(columnOf(cell)));
}

/** With no headings, the first text is the name, any other is a card, and a number after it is an attack. */
function guessed(cells: string[]): Column[] {
  const isFigure = (cell: string): boolean => NUMERIC.test(cell) || FIGURE.test(fold(cell));
  const name = cells.findIndex((cell) => cell !== "" && !isFigure(cell));
  return cells.map((cell, index) => {
    if (index <= name) return index === name ? "name" : "unused";
    return isFigure(cell) ? "attack" : "card";
  });
}

/** Printed damage goes in tens, so anything else is an age, a score or a slip. */
export function readAttack(cell: string): number | null {
  const damage = Number(FIGURE.exec(fold(cell.normalize("NFKC")))?.[1]);
  return damage % 10 === 0 && damage <= MOST_DAMAGE ? damage : null;
}

/** "Léa 120", typed in one cell, is a name and an attack. */
function parted(cells: string[]): string[] {
  const filled = cells.filter(Boolean);
  const [, name, attack] = /^(.*\p{L}\S*?)[ :=–-]+(\d{1,3}0)$/u.exec(filled[0] ?? "") ?? [];
  return filled.length === 1 && name && attack ? [name, attack] : cells;
}

function readRow(
  cells: string[],
  columns: Column[],
  isHeaded: boolean,
): Child | Pick<BadRow, "fault" | "cell"> {
  const under = (wanted: Column): string[] => cells.filter((_, at) => columns[at] === wanted);
  const given = (cell: string): boolean => !NOTHING.test(fold(cell));
  const name = tidyName([...under("name"), ...under("surname")].join(" "));
  if (name === null) return { fault: "no_name", cell: "" };
  if (name.length > LIMITS.nameLength) return { fault: "long_name", cell: name };

  const written = [...under("card"), ...under("bench")].map((cell) => (given(cell) ? cell : ""));
  const cards = isHeaded && written.length <= 2 ? written : written.filter(Boolean);
  const [first = "", second = "", third] = [
    ...cards,
    ...cells.slice(columns.length).filter(Boolean),
  ];
  if (third) return { fault: "many_cards", cell: third };
  const long = [first, second].find(({ length }) => length > LONGEST_CARD_TEXT);
  if (long) return { fault: "long_card", cell: long };

  const figures = under("attack").filter(given);
  const wrong = figures.find((cell) => readAttack(cell) === null);
  if (wrong) return { fault: "bad_attack", cell: wrong };
  const attacks = figures.flatMap((cell) => readAttack(cell) ?? []);

  const [mark = columns.includes("here") ? "" : "x"] = under("here");
  if (![...YES, ...NO].includes(fold(mark))) return { fault: "bad_here", cell: mark };
  return {
    name,
    slots: [
      { text: first, card: null },
      { text: second, card: null },
    ],
    attack: attacks.length > 0 ? Math.max(...attacks) : null,
    here: YES.includes(fold(mark)),
  };
}

/** A row that is `broken` has a quotation mark that nothing closes. `roster` holds those who are known already. */
export function readRows(
  table: readonly { cells: string[]; broken?: boolean }[],
  roster: readonly Child[] = [],
): RowsRead {
  const rows = table
    .map(({ cells, broken }, index) => ({ line: index + 1, cells: cells.map(tidy), broken }))
    .filter(({ cells }) => cells.some(Boolean));
  const top = rows.slice(0, ROWS_ABOVE_HEADINGS);
  const widths = top.map(({ cells }) => (isHeadings(cells) ? cells.filter(Boolean).length : 0));
  // A title such as "Players" may stand above the headings, which are then the wider row.
  const headed = widths.some(Boolean) ? widths.indexOf(Math.max(...widths)) : -1;
  const headings = rows[headed]?.cells ?? null;
  const columns = headings?.map(columnOf);
  const unused = [
    ...rows.slice(0, Math.max(0, headed)).flatMap(({ cells }) => cells),
    ...(headings ?? []).filter((heading) => columnOf(heading) === "unused"),
  ].filter(Boolean);

  const read: RowsRead = { children: [], bad: [], headings, unused, renamed: [] };
  let room = MOST_CHILDREN - roster.length;
  for (const { line, cells, broken } of rows.slice(headed + 1)) {
    if (headings && cells.join() === headings.join()) continue;
    const first = cells.find(Boolean) ?? "";
    if (NO_CHILD.test(fold(first))) {
      unused.push(first);
      continue;
    }
    const row = columns ? cells : parted(cells);
    const found = broken
      ? ({ fault: "quote", cell: "" } as const)
      : readRow(row, columns ?? guessed(row), columns !== undefined);
    if ("fault" in found) {
      read.bad.push({ line, cells, ...found });
      continue;
    }
    const taken = read.children.map((each) => each.name);
    const name = toldApart(found.name, taken, LIMITS.nameLength);
    if (!childCalled(roster, name) && room-- <= 0) {
      read.bad.push({ line, cells, fault: "full", cell: name });
      continue;
    }
    if (name !== found.name) read.renamed.push(name);
    read.children.push({ ...found, name });
  }
  return read;
}
