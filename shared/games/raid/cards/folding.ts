/** One line with plain spaces, and nothing of what a terminal or an export left in it. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, "")
    .replace(/[\s\u200b\p{Cc}]+/gu, " ")
    .trim();
}

/** Without capitals, accents or typographer's marks: the form in which words are compared. */
export function fold(text: string): string {
  return tidy(text)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[’‘`´]/g, "'")
    .replace(/[‐‑–—−]/g, "-");
}

/** Folded, and with two letters for each that a keyboard may lack. */
export function spelledOut(name: string): string {
  return fold(name).replaceAll("œ", "oe").replaceAll("ß", "ss");
}

/** A name with nothing left but its letters and digits: "Pikachu-V" is "pikachu v". */
export function squash(name: string): string {
  return spelledOut(name).replace(/[^\p{L}\d]/gu, "");
}
