import { isRecord } from "#shared/engine/json.ts";
import type { Language } from "#shared/protocol/languages.ts";
import { language, type Translated } from "./language.ts";
import { typeset } from "./typography.ts";

/** `tsc` holds these to every phrase. Any other language falls back on English, phrase by phrase. */
const COMPLETE: readonly Language[] = ["en", "fr"];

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

type Load = (language: Language) => Promise<{ default: unknown }>;

function over(english: unknown, own: unknown): unknown {
  if (!isRecord(english) || !isRecord(own)) return own ?? english;
  return Object.fromEntries(Object.keys(english).map((key) => [key, over(english[key], own[key])]));
}

async function fetchWords(load: Load, wanted: Language): Promise<unknown> {
  if (wanted === "fr") return typeset((await load(wanted)).default);
  if (COMPLETE.includes(wanted)) return (await load(wanted)).default;
  const [english, own] = await Promise.all([load("en"), load(wanted).catch(() => null)]);
  return over(english.default, own?.default);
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
