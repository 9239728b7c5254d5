/** A figure stays on the line of its unit. */
export default (text: string): string =>
  text.replace(/(\d) (%|PS|PV|KiB|min|s)(?!\p{L})/gu, "$1\u00a0$2").replaceAll("'", "’");
