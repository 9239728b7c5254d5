/// <reference types="vite/types/importMeta.d.ts" />
// The words of a league's list. Those of every language are known, whatever the page's own.
import { fold } from "../cards/folding.ts";
import type english from "./words/en/headings.ts";

type Vocabulary = typeof english;

export type Column = "name" | "surname" | "card" | "bench" | "attack" | "here" | "unused";

const VOCABULARIES = Object.values(
  import.meta.glob<Partial<Vocabulary>>("./words/*/headings.ts", {
    eager: true,
    import: "default",
  }),
);

/** Folded, with only letters, digits and spaces. */
function plain(text: string): string {
  return fold(text)
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

export function wordsFor(...kinds: (keyof Vocabulary)[]): string[] {
  return VOCABULARIES.flatMap((own) => kinds.flatMap((kind) => own[kind]?.split(",") ?? [])).map(
    plain,
  );
}

/** A pattern for any of these words, the longest first. */
export function anyOf(...kinds: (keyof Vocabulary)[]): string {
  const longestFirst = wordsFor(...kinds).sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.join("|")})`;
}

const whole = (pattern: string, flags = ""): RegExp =>
  RegExp(`(?:^| )(?:${pattern})(?= |$)`, flags);

/** The first to match decides. */
const HEADINGS: [Column, RegExp][] = [
  ["attack", whole(anyOf("attack"))],
  ["unused", whole(anyOf("unused"))],
  ["bench", whole(`${anyOf("card")} ?2|${anyOf("bench")}`)],
  ["card", whole(`${anyOf("card")}\\d?`)],
  ["name", whole(anyOf("firstName"))],
  ["surname", whole(anyOf("surname"))],
  ["name", whole(anyOf("child"))],
  ["here", whole(anyOf("here"))],
];

/** A heading for names holds none but these, so that "Player 1" or "Billy the Kid" is a child. */
const NAMING = whole(anyOf("firstName", "surname", "child", "filler"), "g");

export function columnOf(heading: string): Column {
  const words = plain(heading);
  const column = HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? "unused";
  const isNaming = column === "name" || column === "surname";
  return isNaming && words.replace(NAMING, "") !== "" ? "unused" : column;
}
