import { english } from "./grammar/english/index.ts";
import { french } from "./grammar/french/index.ts";
import { readCard } from "./tcgdex.ts";

/** V8 compiles a pattern on its first two runs, and apart for texts with a letter beyond Latin-1. */
const SUBJECTS = ["a", "a", "’", "’"];

const SAMPLES = [
  "Flip a coin. If heads, this attack does 30 more damage, and heal 10 damage from it. Draw a card. (Don’t look.)",
  "Lancez une pièce. Si c’est face, cette attaque inflige 30 dégâts supplémentaires. Piochez une carte.",
];

function patternsIn(value: unknown): RegExp[] {
  if (value instanceof RegExp) return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(patternsIn) : [];
}

/** Compiles the grammar, which would otherwise be charged to the first card read. */
export function warmUp(): void {
  for (const pattern of patternsIn([english, french])) {
    for (const subject of SUBJECTS) subject.search(pattern);
  }
  for (const sample of [...SAMPLES, ...SAMPLES]) {
    const actions = [sample, sample.replaceAll("’", "'")].map((effect) => ({
      name: "Sample",
      damage: "30+",
      effect,
    }));
    readCard({ name: "Sample", hp: 60, types: ["Fire"], attacks: actions, abilities: actions });
  }
}
