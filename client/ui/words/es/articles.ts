/** "a" before a name, joined to its article: "al Tanque", but "a la Maga". */
export const to = (name: string): string => `a ${name}`.replace(/^a el /, "al ");

/** "de" likewise: "del Tanque". */
export const of = (name: string): string => `de ${name}`.replace(/^de el /, "del ");
