import type { BaseIssue, GenericSchema } from "valibot";
import { type Checked, inspect } from "#shared/engine/check.ts";
import { readJson } from "#shared/protocol/read.ts";
import { dialogsWords } from "./words/dialogs.ts";

// What is wrong with a file or a link, in the reader's language. The messages of the schemas and of
// the browser's JSON parser are in English, so none of them is shown.

const words = dialogsWords.of("problems");

/** A whole text may stand where a number should. */
const LONGEST_QUOTE = 60;
const LONGEST_PATH = 120;

function causeOf({ type, expected, received }: BaseIssue<unknown>): string {
  const text = words.value;
  const kinds = new Map(Object.entries(text.kinds));
  const plain = (what: string): string =>
    what
      .replace(/"[^"]*"|[A-Za-z]+/g, (word) => kinds.get(word) ?? word)
      .replace(/^>=/, "≥ ")
      .replace(/^<=/, "≤ ");
  const found = plain(received.slice(0, LONGEST_QUOTE));
  const wanted = type === "regex" ? null : (expected ?? (kinds.has(type) ? type : null));
  if (wanted === null) return text.wrong(found);
  const say = /_(length|entries|graphemes)$/.test(type) ? text.size : text.value;
  return say(plain(wanted), found);
}

/** A problem at a place in a file, such as `cards.3.cost`. */
export function problemAt(path: string, cause: string): { problem: string } {
  return { problem: path ? words.value.at(path.slice(0, LONGEST_PATH), cause) : cause };
}

/** As `check`. `finer` may word a cause better, knowing the schema. */
export function checkInWords<T>(
  schema: GenericSchema<unknown, T>,
  input: unknown,
  finer?: (issue: BaseIssue<unknown>) => string | undefined,
): Checked<T> {
  const found = inspect(schema, input);
  if ("value" in found) return found;
  const { path, issue, kind } = found;
  if (issue.input === undefined) return problemAt(path, words.value.missing);
  return problemAt(path, kind === "wrong" ? (finer?.(issue) ?? causeOf(issue)) : words.value[kind]);
}

/** Browsers tell where JSON breaks by a position, by a line, or not at all. */
function lineOf(json: string, { message }: Error): number | undefined {
  const [, position, line] = /position (\d+)|line (\d+)/.exec(message) ?? [];
  if (position) return json.slice(0, Number(position)).split(/\r\n?|\n/).length;
  return line ? Number(line) : undefined;
}

export function readJsonInWords(json: string): Checked<unknown> {
  const read = readJson(json);
  if ("value" in read) return read;
  try {
    JSON.parse(json);
    return { problem: words.value.unsafe };
  } catch (error) {
    const line = error instanceof Error ? lineOf(json, error) : undefined;
    return { problem: line ? words.value.notJsonAt(line) : words.value.notJson };
  }
}
