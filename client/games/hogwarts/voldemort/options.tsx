import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Toggle } from "#client/ui/fields.tsx";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type { Return } from "#shared/games/hogwarts/voldemort/shapes.ts";

export const presets = translated(
  {
    standard: { label: "Standard", hint: "Three heroes against the dark side, however many play." },
    "one-hero": {
      label: "One hero each",
      hint: "A single pawn to look after. A small team gets a head start.",
    },
    printed: {
      label: "As printed",
      hint: "The rulebook, with no house rule. Hard on fewer than three heroes.",
    },
  },
  {
    standard: {
      label: "Standard",
      hint: "Trois héros contre les Ténèbres, à deux comme à quatre.",
    },
    "one-hero": {
      label: "Un héros chacun",
      hint: "Un seul pion à mener. Une petite équipe part avec de l'avance.",
    },
    printed: {
      label: "Règle d'origine",
      hint: "Le livret, sans règle maison. Rude à moins de trois héros.",
    },
  },
);

const FIELDS = translated(
  {
    corrected: {
      label: "Closer to the rulebook",
      hint: "A defence card can answer an attack. A go is the dice or one card. The start is no refuge. The fang and the sword may lie far away.",
    },
    allHeroes: {
      label: "Always three heroes (house rule)",
      hint: "With fewer than four players, Harry’s player also plays the heroes nobody chose.",
    },
    headStart: {
      label: "Head start (house rule)",
      hint: `For each absent hero, ${HEAD_START.horcruxes} Horcruxes are already destroyed and the others have ${HEAD_START.life} more life.`,
    },
    countdowns: {
      label: "Countdowns (house rule)",
      hint: "Neither the return nor the last meeting can be put off for ever.",
    },
  },
  {
    corrected: {
      label: "Au plus près du livret",
      hint: "Une carte de défense peut répondre à une attaque. On joue les dés ou une carte. Le départ n'est pas un refuge. Le crochet et l'épée peuvent être au loin.",
    },
    allHeroes: {
      label: "Toujours trois héros (règle maison)",
      hint: "À moins de quatre, qui joue Harry joue aussi les héros que personne n'a choisis.",
    },
    headStart: {
      label: "Longueur d'avance (règle maison)",
      hint: fr`Par héros absent, ${HEAD_START.horcruxes} Horcruxes sont déjà détruits et les autres ont ${HEAD_START.life} PV de plus.`,
    },
    countdowns: {
      label: "Comptes à rebours (règle maison)",
      hint: "Ni le retour ni la rencontre finale ne peuvent être repoussés sans fin.",
    },
  },
);

export function Options({ options, onChange }: OptionsProps<Return>): JSX.Element {
  return (
    <>
      {(["corrected", "allHeroes", "headStart", "countdowns"] as const).map((name) => (
        <Toggle
          key={name}
          {...FIELDS.value[name]}
          value={options[name]}
          onChange={(value) => onChange({ ...options, [name]: value })}
        />
      ))}
    </>
  );
}
