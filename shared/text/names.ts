/** Letters and signs that draw nothing: fillers, a blank Braille cell, a null notehead, and every format character. */
const BLANKS = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\u2800\u{1d159}]/gu;
/** Joiners and emoji selectors are part of some words and pictures, once they follow something. */
const JOINERS = /^(?:\u200c|\u200d|\ufe0f)$/;
/** More marks than any script puts on one letter. */
const PILED_MARKS = /((?:\p{M}[\u200c\u200d]*){3})(?:\p{M}|\u200c|\u200d)+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A typed name that keeps to its line and its direction, or null if it would show nothing. */
export function tidyName(typed: string): string | null {
  const name = typed
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(BLANKS, (blank) => (JOINERS.test(blank) ? blank : ""))
    .replace(/(^| )(?:\p{M}|\u200c|\u200d)+/gu, "$1")
    .replace(PILED_MARKS, "$1")
    .replace(/ +/g, " ")
    .trim();
  return VISIBLE.test(name) ? name : null;
}

/** What is left of a name when case, accents and spacing are set aside. */
export function likeness(name: string): string {
  return name
    .normalize("NFKD")
    .replace(BLANKS, "")
    .replace(/[\u0300-\u036f\s]/g, "")
    .toLowerCase();
}

/** The name itself or, if it looks like one that is taken, the name with the first free number. */
export function toldApart(name: string, taken: readonly string[], longest: number): string {
  const looks = new Set(taken.map(likeness));
  let chosen = name;
  for (let number = 2; looks.has(likeness(chosen)); number++) {
    const suffix = ` ${number}`;
    const stem = name.slice(0, longest - suffix.length).replace(/[\ud800-\udbff]$/, "");
    chosen = stem.trimEnd() + suffix;
  }
  return chosen;
}
