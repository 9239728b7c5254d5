import * as v from "valibot";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import type { Checked } from "#shared/engine/check.ts";
import { type CardSet, FLAWS, type Flaw, flaws, setShape } from "#shared/games/harmone/card-set.ts";
import { DECK_SIZE } from "#shared/games/harmone/decks.ts";

const flawWords = translated<Record<Flaw["rule"], (detail: string) => string>>(FLAWS, {
  unknown_clan: (detail) => fr`Il n'y a pas de clan "${detail}" dans ce jeu`,
  stray_parry: () => fr`Seule une carte dont le timing est "reaction" peut parer`,
  no_attack: (detail) => fr`Seule une carte dont le timing est "reaction" peut viser "${detail}"`,
  no_square: (detail) =>
    fr`Une stratégie n'est sur aucune case : elle ne peut pas viser "${detail}"`,
  late_choice: () => fr`Une cible ne se choisit qu'au moment de jouer la carte`,
  two_choices: () => fr`Une carte choisit un allié ou un ennemi, pas les deux`,
  unknown_card: (detail) => fr`Absent du jeu : ${detail}`,
  duplicate: (detail) => fr`En double : ${detail}`,
  deck_size: () => fr`Un deck compte exactement ${DECK_SIZE} cartes`,
  monocolour: (detail) => fr`Monocolore dans un deck de plusieurs clans : ${detail}`,
});

const words = translated(
  {
    at: (path: string, cause: string) => `${path}: ${cause}`,
    unknown: "Unknown field",
    missing: "This field is missing",
    id: "An id is 1 to 40 small letters, digits or dashes, letter first",
    colour: "A colour is written #rrggbb",
    wording: `Expected a text, or {"en": …, "fr": …}`,
    value: (expected: string, found: string) => `Expected ${expected}, but found ${found}`,
    size: (expected: string, found: string) => `Its size must be ${expected}, but is ${found}`,
    kinds: {
      number: "a number",
      integer: "a whole number",
      string: "a text",
      boolean: "true or false",
      Array: "a list",
      Object: "an object",
    },
  },
  {
    at: (path, cause) => fr`${path} : ${cause}`,
    unknown: "Champ inconnu",
    missing: "Ce champ manque",
    id: "Un identifiant compte 1 à 40 minuscules, chiffres ou tirets, et commence par une lettre",
    colour: "Une couleur s'écrit #rrggbb",
    wording: `Il faut un texte, ou {"en": …, "fr": …}`,
    value: (expected, found) => fr`Il faut ${expected}, et non ${found}`,
    size: (expected, found) => fr`Sa taille doit être ${expected}, et non ${found}`,
    kinds: {
      number: "un nombre",
      integer: "un nombre entier",
      string: "un texte",
      boolean: "true ou false",
      Array: "une liste",
      Object: "un objet",
    },
  },
);

/** A whole text may stand where a number should. */
const LONGEST_QUOTE = 60;

function causeOf({ type, expected, received, path }: v.BaseIssue<unknown>): string {
  const text = words.value;
  if (expected === "never") return text.unknown;
  if (received === "undefined") return text.missing;
  if (type === "union") return text.wording;
  const last = path?.at(-1);
  if (type === "regex") {
    return last?.key === "colour" && last.origin === "value" ? text.colour : text.id;
  }
  const kinds = new Map(Object.entries(text.kinds));
  const wanted =
    kinds.get(expected ?? type) ?? (expected ?? type).replace(">=", "≥ ").replace("<=", "≤ ");
  const found = kinds.get(received) ?? received.slice(0, LONGEST_QUOTE);
  return /_(length|entries)$/.test(type) ? text.size(wanted, found) : text.value(wanted, found);
}

/** The table's own check of a card set, with its first problem told in the player's language. */
export function checkSet(input: unknown): Checked<CardSet> {
  const { at } = words.value;
  const shaped = v.safeParse(setShape, input, { abortEarly: true });
  if (!shaped.success) {
    const [issue] = shaped.issues;
    const path = v.getDotPath(issue);
    return { problem: path ? at(path, causeOf(issue)) : causeOf(issue) };
  }
  const [flaw] = flaws(shaped.output);
  if (!flaw) return { value: shaped.output };
  return { problem: at(flaw.path.join("."), flawWords.value[flaw.rule](flaw.detail)) };
}
