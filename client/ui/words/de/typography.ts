/** A figure stays on the line of its unit, and so do the halves of an abbreviation. */
export default (text: string): string =>
  text
    .replace(/(\d) (%|KP|LP|KiB|Min|Sek|Std|s)(?!\p{L})/gu, "$1\u00a0$2")
    .replace(/\b(z\.|d\.) (B\.|h\.)/g, "$1\u00a0$2")
    .replaceAll("'", "’");
