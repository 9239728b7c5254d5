/** "a" before each name, joined to its article: "al Tanque y al Mago", but "a la Maga". */
export const to = (name: string): string =>
  `a ${name}`.replace(/^a el /, "al ").replace(/(,| y) el /g, "$1 al ");

/** "de" likewise: "del Tanque". */
export const of = (name: string): string => `de ${name}`.replace(/^de el /, "del ");
