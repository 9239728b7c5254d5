import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { createServer } from "vite";
import { isOriginal } from "../shared/protocol/languages.ts";
import { drawings } from "./icons.ts";

export interface AreaFiles {
  english: string;
  /** Where the other language's module is, or would be. */
  path: string;
  exists: boolean;
}

export function areasIn(folder: string, language: string): AreaFiles[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => `${folder}/${file}`.replaceAll("\\", "/"))
    .filter((file) => /\/words\/en\/[^/]+\.ts$/.test(file))
    .sort()
    .map((english) => {
      const path = english.replace("/words/en/", `/words/${language}/`);
      return { english, path, exists: existsSync(path) };
    });
}

/** Content carries its own English and French, so those two need no glossary. */
export const isNeeded = ({ english }: AreaFiles, language: string): boolean =>
  !(isOriginal(language) && english.endsWith("/content.ts"));

const isGroup = (words: unknown): words is Record<string, unknown> =>
  typeof words === "object" && words !== null && !Array.isArray(words);

/** The dotted names of the English phrases that a translation does not have. */
export function lacking(english: unknown, own: unknown, name = ""): string[] {
  if (Array.isArray(english) && Array.isArray(own))
    return english.flatMap((item, index) => lacking(item, own[index], `${name}.${index}`));
  if (!isGroup(english)) return own === undefined ? [name] : [];
  return Object.entries(english).flatMap(([key, phrase]) =>
    lacking(phrase, isGroup(own) ? own[key] : undefined, name ? `${name}.${key}` : key),
  );
}

/** Runs some work that reads modules of the client, each by its default export. */
export async function reading<Result>(
  work: (read: (path: string) => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  const vite = await createServer({
    configFile: false,
    plugins: [drawings()],
    logLevel: "warn",
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    return await work(async (path) => (await vite.ssrLoadModule(resolve(path))).default);
  } finally {
    await vite.close();
  }
}

/** The areas that lack phrases, each with those phrases. */
export function phrasesLacking(areas: AreaFiles[]): Promise<(AreaFiles & { phrases: string[] })[]> {
  return reading(async (read) => {
    const found = [];
    for (const area of areas) {
      const own = area.exists ? await read(area.path) : undefined;
      found.push({ ...area, phrases: lacking(await read(area.english), own) });
    }
    return found.filter(({ phrases }) => phrases.length > 0);
  });
}
