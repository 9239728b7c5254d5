import { LONGEST_NAME } from "../effects/card.ts";
import { tidy } from "./folding.ts";
import type { Query } from "./replies.ts";
import { isSet, spellSet } from "./set-codes.ts";

/** A card as someone writes it. What is left out is empty. */
export interface Mention {
  name: string;
  set: string;
  number: string;
  /** The 202 of "61/202", which stands in for a missing set. */
  size?: number;
}

const NUMBER = /^#?([a-z]{0,4})(\d{1,3})([a-z]?)(?:\/[a-z]{0,4}(\d{1,3}))?$/i;
const FOIL = / (?:PH|RH)$/i;
/** "(SVI 63)", "(SVI) 63" and "[61/202]". */
const BRACKETS = /(?<=^| )[([]([^()[\]]{1,24})[)\]]( \S+)?$/;
/** Recent cards print their language between the two: "SVI FR 063/198". */
const LANGUAGE = /(?<=\b[A-Z]{3}) (?:EN|FR|ES|DE|IT|PT)(?= \d{3}\S*$)/;
const NUMBERED_NAME = /(?:^| )(?:porygon 2|type ?:? 0)$/i;
const PROMO = /^(?:SWSH|SM|XY|BW|DP|HGSS)(?=\d)/;

export function readNumber(word: string): Pick<Mention, "number" | "size"> | null {
  const [, prefix = "", digits, suffix = "", size] = NUMBER.exec(word) ?? [];
  if (digits === undefined) return null;
  const number = prefix.toUpperCase() + digits + suffix.toLowerCase();
  return { number, ...(Number(size) > 0 && { size: Number(size) }) };
}

/** "hgss4-84", as simulators write it. */
function readId(word: string, name: string): Mention | null {
  const [, set = "", last = ""] = /^(.+)-(.+)$/.exec(word) ?? [];
  const number = readNumber(last)?.number;
  return number && isSet(set, name) ? { name, set, number } : null;
}

/** Read from the right, since a name holds spaces and digits. Null if it ends in no number. */
export function readMention(line: string): Mention | null {
  const text = tidy(line.replace(FOIL, "").replace(BRACKETS, "$1$2")).replace(LANGUAGE, "");
  if (NUMBERED_NAME.test(text)) return null;
  const words = text.split(" ");
  const last = words.pop() ?? "";
  const printed = readNumber(last);
  if (!printed) return readId(last, words.join(" "));
  const set = words.at(-1) ?? "";
  const name = words.slice(0, -1).join(" ");
  return isSet(set, name)
    ? { name, set: spellSet(set), number: printed.number }
    : { name: words.join(" "), set: "", ...printed };
}

export function printedNumber({ number, size }: Mention): string {
  return size ? `${number}/${size}` : number;
}

export function queryOf(mention: Mention): Query {
  const { name, set } = mention;
  return {
    ...(name.length > 1 && { name: name.slice(0, LONGEST_NAME) }),
    ...(set && { set }),
    number: printedNumber(mention),
  };
}

/** The search for "Drednaw", "SSH 61", "61/202", "swsh1-61", "SWSH020", or a name and any of those. */
export function readQuery(typed: string): Query {
  const text = tidy(typed);
  const mention = readMention(text);
  if (mention && (mention.set || mention.size || mention.name.length > 1)) return queryOf(mention);
  const promo = mention && PROMO.exec(mention.number)?.[0];
  if (promo) return { set: `${promo}P`, number: mention.number };
  return { name: text.slice(0, LONGEST_NAME) };
}
