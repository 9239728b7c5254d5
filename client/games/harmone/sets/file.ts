import { readJsonInWords } from "#client/ui/problems.ts";
import type { Checked } from "#shared/engine/check.ts";
import { isRecord } from "#shared/engine/json.ts";
import type { CardSet } from "#shared/games/harmone/card-set.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { decodeText } from "#shared/text/decode.ts";
import { decksWords } from "../words/decks.ts";
import { checkSet } from "./problems.ts";

/** Leaves room for the rest of the request that makes the table. */
export const MOST_KIB = LIMITS.newTableBytes / 1024 - 6;
/** Indentation is not sent, so a file may be several times the size of its set. */
const MOST_FILE_BYTES = 8 * MOST_KIB * 1024;

const words = decksWords.of("file");

/** The schema's library passes over these keys without a word. */
const RESERVED = ["constructor", "prototype", "__proto__"];
const STRING_OR_BRACE = /("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g;

/** Names a key of valid JSON that would be lost, such as a copied card that kept its id. */
function lostKey(json: string): string | null {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: quoted, 2: colon, index } of json.matchAll(STRING_OR_BRACE)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (quoted && colon) {
      const key: string = JSON.parse(quoted);
      const siblings = open.at(-1);
      const fault = RESERVED.includes(key) ? "reserved" : siblings?.has(key) && "twice";
      if (fault) return words.value[fault](json.slice(0, index).split(/\r\n?|\n/).length, key);
      siblings?.add(key);
    }
  }
  return null;
}

/** `$schema` only tells an editor where the schema is. */
function withoutSchema(input: unknown): unknown {
  if (!isRecord(input) || !("$schema" in input)) return input;
  const { $schema: _address, ...set } = input;
  return set;
}

/** The card set in a file, however it was saved, or its first problem. */
export async function readSet(file: Blob): Promise<Checked<CardSet>> {
  if (file.size > MOST_FILE_BYTES) return { problem: words.value.tooLarge };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { problem: words.value.unreadable };
  const text = decodeText(new Uint8Array(bytes)).normalize();
  if (text.trim() === "") return { problem: words.value.empty };
  const parsed = readJsonInWords(text);
  if ("problem" in parsed) return parsed;
  const lost = lostKey(text);
  if (lost) return { problem: lost };
  const checked = checkSet(withoutSchema(parsed.value));
  const fits = new Blob([JSON.stringify(checked)]).size <= MOST_KIB * 1024;
  return fits ? checked : { problem: words.value.tooLarge };
}
