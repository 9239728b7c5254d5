import { isRecord } from "#shared/engine/json.ts";
import { isOriginal, type Language } from "#shared/protocol/languages.ts";
import { language, type Translated } from "./language.ts";
import { type Typography, typeset } from "./typography.ts";

/** The type of a translation that may lack phrases. */
export type Partly<Words> = Words extends
  | string
  | readonly unknown[]
  | ((...given: never) => unknown)
  ? Words
  : { [Key in keyof Words]?: Partly<Words[Key]> };

export interface Area<Words> extends Translated<Words> {
  /** One of its parts, which may be taken before the words have come. */
  of<Key extends keyof Words>(key: Key): Translated<Words[Key]>;
}

/** The build marks a translation that lacks nothing, so that no English is fetched with it. */
export type Load = (language: Language) => Promise<{ default?: unknown; isWhole?: boolean }>;

function over(english: unknown, own: unknown): unknown {
  if (!isRecord(english) || !isRecord(own)) return own ?? english;
  return Object.fromEntries(Object.keys(english).map((key) => [key, over(english[key], own[key])]));
}

/** A translation need not have every file. A failure of the network is a `TypeError`. */
export function unlessAbsent(error: unknown): Awaited<ReturnType<Load>> {
  if (error instanceof TypeError) throw error;
  return {};
}

/** A translation falls back on English, phrase by phrase. */
async function completed(load: Load, wanted: Language): Promise<unknown> {
  if (isOriginal(wanted)) return (await load(wanted)).default;
  const own = await load(wanted).catch(unlessAbsent);
  return own.isWhole ? own.default : over((await load("en")).default, own.default);
}

const typography: Load = (language) => import(`./words/${language}/typography.ts`);

async function fetchWords(load: Load, wanted: Language): Promise<unknown> {
  const [words, rule] = await Promise.all([completed(load, wanted), completed(typography, wanted)]);
  return typeset(words, rule as Typography);
}

/** Every area whose code has been loaded, with its words in the languages that have been read. */
const areas = new Map<Load, Partial<Record<Language, unknown>>>();

/** The words of one area. `load` fetches its module for a language, and English gives the type. */
export function area<Words>(load: Load): Area<Words> {
  const loaded: Partial<Record<Language, Words>> = {};
  areas.set(load, loaded);
  const read = (): Words => {
    const words = loaded[language.value];
    if (!words) throw new Error(`These words were read before loadWords: ${load}`);
    return words;
  };
  return {
    get value(): Words {
      return read();
    },
    of: (key) => ({
      get value(): Words[typeof key] {
        return read()[key];
      },
    }),
  };
}

/** Fetches the words of every area whose code has come, even while it waits. */
export async function loadWords(wanted: Language = language.peek()): Promise<void> {
  const lacking = [...areas].filter(([, loaded]) => !loaded[wanted]);
  if (lacking.length === 0) return;
  await Promise.all(
    lacking.map(async ([load, loaded]) => {
      loaded[wanted] = await fetchWords(load, wanted);
    }),
  );
  return loadWords(wanted);
}

/** Waits for code, and then for its words. Every `import()` of something that speaks goes through this. */
export async function withWords<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  await loadWords();
  return code;
}

/** The page changes all at once, when the words have come. */
export async function chooseLanguage(wanted: Language): Promise<void> {
  await loadWords(wanted);
  language.value = wanted;
}
