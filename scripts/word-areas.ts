import { existsSync, readdirSync } from "node:fs";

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

const isGroup = (words: unknown): words is Record<string, unknown> =>
  typeof words === "object" && words !== null && !Array.isArray(words);

/** The dotted names of the English phrases that a translation does not have. */
export function lacking(english: unknown, own: unknown, name = ""): string[] {
  if (!isGroup(english)) return own === undefined ? [name] : [];
  return Object.entries(english).flatMap(([key, phrase]) =>
    lacking(phrase, isGroup(own) ? own[key] : undefined, name ? `${name}.${key}` : key),
  );
}
