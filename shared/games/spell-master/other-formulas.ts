/// <reference types="vite/types/importMeta.d.ts" />
// The translations' formulas. They are with the rules, which mark an answer whoever gives it.
import { LANGUAGES } from "#shared/protocol/languages.ts";
import type { SpellId } from "./content/card.ts";

type Formulas = Record<SpellId, string>;

const PATHS = LANGUAGES.map((code) => `./words/${code}/formulas.ts`);

function bundled(): (Formulas | undefined)[] {
  const files = import.meta.glob<Formulas>("./words/*/formulas.ts", {
    eager: true,
    import: "default",
  });
  return PATHS.map((path) => files[path]);
}

async function imported(path: string): Promise<Formulas | undefined> {
  try {
    return (await import(/* @vite-ignore */ path)).default;
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_MODULE_NOT_FOUND") throw error;
    return undefined;
  }
}

// Vite keeps the first branch alone. The second is for Node, where the benchmarks run the source.
const LISTS = import.meta.env?.MODE ? bundled() : await Promise.all(PATHS.map(imported));

export function otherFormulas(id: SpellId): string[] {
  return LISTS.flatMap((list) => list?.[id] ?? []);
}
