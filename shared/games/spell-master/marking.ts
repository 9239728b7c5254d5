/** Sorcier pré-école, sorcier 1er cycle and sorcier majeur, from the youngest. */
export const SCHOOLINGS = ["preschool", "firstCycle", "adult"] as const;
export type Schooling = (typeof SCHOOLINGS)[number];

export const ELEMENTS = ["formula", "kind", "definition", "gesture"] as const;
export type Element = (typeof ELEMENTS)[number];

export type Grade =
  "outstanding" | "exceeds" | "acceptable" | "passed" | "failed" | "poor" | "dreadful" | "troll";

export interface Mark {
  grade: Grade;
  points: number;
  validated: boolean;
}

export function askedOf(level: Schooling): readonly Element[] {
  return level === "preschool" ? ["gesture"] : ELEMENTS;
}

const pass = (grade: Grade, points: number): Mark => ({ grade, points, validated: true });
const fail = (grade: Grade, points: number): Mark => ({ grade, points, validated: false });

function passWith(elements: number): Mark {
  if (elements === 4) return pass("outstanding", 4);
  return elements === 3 ? pass("exceeds", 3) : pass("acceptable", 2);
}

export function mark(level: Schooling, right: readonly Element[]): Mark {
  switch (level) {
    case "preschool":
      return right.includes("gesture") ? pass("passed", 3) : fail("failed", 0);
    case "firstCycle":
      return right.length >= 2 ? passWith(right.length) : fail("failed", right.length);
    case "adult":
      if (right.includes("formula") && right.includes("gesture")) return passWith(right.length);
      if (right.length === 0) return fail("troll", -4);
      return right.length === 1 ? fail("dreadful", -3) : fail("poor", -2);
  }
}

/** Formula and gesture alone leave the "Poor" that the first try earned for lacking one of them. */
export function markSecondTry(right: readonly Element[], elementsNeeded: number): Mark {
  const asFirst = mark("adult", right);
  if (!asFirst.validated) return asFirst;
  return right.length >= elementsNeeded ? pass("acceptable", 2) : fail("poor", -2);
}

/** For duels between levels: a pass beats a failure, then the share of elements right counts. */
export function accuracy(level: Schooling, right: readonly Element[]): number {
  return (mark(level, right).validated ? 1 : 0) + right.length / askedOf(level).length;
}
