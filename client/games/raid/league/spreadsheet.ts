// Text and files as spreadsheets write and read them.
import Papa from "papaparse";
import { best } from "#shared/engine/list.ts";
import { decodeText } from "#shared/text/decode.ts";

export const LARGEST_SHEET_BYTES = 1_000_000;
/** The first wins a tie. */
const DELIMITERS = ["\t", ";", ",", "|"];

export interface Row {
  cells: string[];
  /** It has a stray quotation mark, and its one cell is the whole line. */
  broken?: boolean;
}

function parsed(text: string, delimiter: string): Row[] {
  const parse = (part: string): ReturnType<typeof Papa.parse> =>
    Papa.parse(part, { delimiter, newline: "\n" });
  const whole = parse(text);
  if (whole.errors.length === 0) return whole.data.map((cells) => ({ cells }));
  // A stray quotation mark would swallow all the lines after it.
  return text.split("\n").map((line) => {
    const { data, errors } = parse(line);
    return errors.length > 0 ? { cells: [line], broken: true } : { cells: data[0] ?? [] };
  });
}

/** Papa Parse's own guess of the delimiter fails where many lines hold a name alone. */
export function rowsOfText(pasted: string): Row[] {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/^\ufeff?("?sep=.?"?(?=\n))?/i, "");
  const readings = DELIMITERS.map((delimiter) => parsed(text, delimiter));
  return best(readings, (rows) => rows.filter(({ cells }) => cells.length > 1).length);
}

/** Rows as a spreadsheet would paste them. */
export function textOfRows(rows: Row[]): string {
  const lineOf = ({ cells, broken }: Row): string =>
    broken ? cells.join("") : Papa.unparse([cells], { delimiter: "\t" });
  return rows.map(lineOf).join("\n");
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));
}

async function rowsOfWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Row[]> {
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheet = (await readWorkbook(bytes.buffer)).find(({ data }) => data.length > 0);
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
  return sheet?.data.map((cells) => ({ cells: cells.map(textOf) })) ?? [];
}

/** A text file's text, or the first sheet of an Excel workbook as text. Null for any other kind of file. */
export async function textOfFile(bytes: Uint8Array<ArrayBuffer>): Promise<string | null> {
  if (startsWith(bytes, "PK\x03\x04")) return rowsOfWorkbook(bytes).then(textOfRows, () => null);
  const text = decodeText(bytes);
  return text.includes("\0") || /^(%PDF|\{\\rtf|<\?xml|<!doctype|<html)/i.test(text) ? null : text;
}

/**
 * An apostrophe keeps a spreadsheet from running a formula, or reading "007" or "1/2" as a number. One
 * also follows a delimiter, where a spreadsheet of another country would start a new cell.
 */
export function asText(typed: string): string {
  const defused = typed.replace(/(^|[;,\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /^(\d[\d\s.,/:%e-]*|true|false|vrai|faux)$/i.test(defused) ? `'${defused}` : defused;
}

/** With the byte order mark without which Excel misreads accents. */
export function csvOf(rows: (string | number)[][], delimiter: string): string {
  const quotes = (cell: string | number): boolean => typeof cell === "string";
  return `\ufeff${Papa.unparse(rows, { delimiter, newline: "\r\n", quotes })}\r\n`;
}
