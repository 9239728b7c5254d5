/** A hero, or a list of them, as an object: "der Schütze" becomes "den Schützen". */
export const accusative = (heroes: string): string =>
  heroes.replace(/\b[Dd]er /g, "den ").replace(/den Schütze\b/, "den Schützen");
