import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { idsOf } from "#shared/games/hogwarts/core/content/name.ts";
import {
  GOALS,
  inTeams,
  isAdult,
  isSolo,
  LENIENT_LIFE,
  LIFE_LIMIT,
} from "#shared/games/hogwarts/year/options.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { bestRounds } from "./best.ts";

const words = translated(
  {
    length: "Length",
    lengths: { quick: "Quick", classic: "Classic", long: "Long" },
    goal: (missions: number, points: number) =>
      `Ends at ${count(missions, "mission")} and more than ${points} points.`,
    best: (rounds: number) => `Your best alone: ${count(rounds, "round")}.`,
    teams: "Who plays with whom",
    sides: {
      none: ["Each for themselves", "Everyone has secret missions, and wants the House Cup."],
      solo: ["Alone", "One player against the game. At 0 life the year is lost."],
      together: [
        "All together",
        "One team shares missions, objects and points, by the adult rules.",
      ],
      pairs: ["Teams of two", "For four players or more, by the adult rules."],
      threes: ["Teams of three", "For five players or more, by the adult rules."],
    },
    mode: "Rules",
    modes: {
      "first-cycle": ["First cycle", "For beginners: a mission asks only for objects."],
      adult: ["Adult wizard", "Missions also ask for cards, and you must play a Quidditch match."],
    },
    auto: [
      "The game runs the Death Eaters",
      "Otherwise a player places them, and your nearest rival fights for them.",
    ],
    dodge: [
      "Dodge dice between players",
      "Each hit is followed by a die that may double it or send it back.",
    ],
    corrected: [
      "Follow the rulebook closely",
      "A defence card can answer an attack, each teammate is dealt missions, and you line up your Quidditch side.",
    ],
    evenChances: [
      "Even chances (house rule)",
      "The last round is played to its end. Late seats and short teams start with some points.",
    ],
    lifeLimit: [
      `${LIFE_LIMIT} life at most (house rule)`,
      "Squares and events take you no higher, so a great foe stays a danger.",
    ],
    lenient: [
      "Kind fights (house rule)",
      `Everyone has ${LENIENT_LIFE} more life, and losing to a foe costs no cards.`,
    ],
  },
  {
    length: "Durée",
    lengths: { quick: "Rapide", classic: "Classique", long: "Longue" },
    goal: (missions, points) => `Fin à ${count(missions, "mission")} et plus de ${points} points.`,
    best: (rounds) => fr`Votre record en solo : ${count(rounds, "manche")}.`,
    teams: "Qui joue avec qui",
    sides: {
      none: [
        "Chacun pour soi",
        "Chacun a ses missions secrètes, et vise la Coupe des Quatre Maisons.",
      ],
      solo: ["En solo", "Un joueur contre le jeu. À 0 PV, l'année est perdue."],
      together: ["Tous ensemble", "Une équipe partage missions, objets et points, en mode majeur."],
      pairs: ["Équipes de deux", "À quatre joueurs ou plus, en mode majeur."],
      threes: ["Équipes de trois", "À cinq joueurs ou plus, en mode majeur."],
    },
    mode: "Règles",
    modes: {
      "first-cycle": ["Premier cycle", "Pour débuter : une mission ne demande que des objets."],
      adult: [
        "Sorcier majeur",
        "Les missions demandent aussi des cartes, et il faut jouer un match de Quidditch.",
      ],
    },
    auto: [
      "Le jeu dirige les Mangemorts",
      "Sinon, un joueur les place et votre rival le plus proche combat pour eux.",
    ],
    dodge: [
      "Dés d'esquive entre joueurs",
      "Chaque touche est suivie d'un dé qui peut la doubler ou la renvoyer.",
    ],
    corrected: [
      "Suivre le livret de près",
      "Une carte de défense peut répondre à une attaque, chaque équipier reçoit des missions, et vous placez votre équipe de Quidditch.",
    ],
    evenChances: [
      "Chances égales (règle maison)",
      "La dernière manche se joue jusqu'au bout. Les dernières places et les petites équipes partent avec des points.",
    ],
    lifeLimit: [
      `${LIFE_LIMIT} PV au plus (règle maison)`,
      "Les cases et les événements ne vous mènent pas plus haut : un grand adversaire reste dangereux.",
    ],
    lenient: [
      "Combats cléments (règle maison)",
      `Chacun a ${LENIENT_LIFE} PV de plus, et perdre contre un adversaire du jeu ne coûte aucune carte.`,
    ],
  },
);

export const presets = translated(
  {
    standard: { label: "A full year", hint: "Three missions, real risks, and exams that count." },
    gentle: { label: "First-years", hint: "A short year for small children, with kind fights." },
    printed: { label: "As printed", hint: "The rulebook's quick game, with no house rule." },
  },
  {
    standard: {
      label: "Une vraie année",
      hint: "Trois missions, de vrais risques et des examens qui comptent.",
    },
    gentle: {
      label: "Première année",
      hint: "Une année courte pour les petits, aux combats cléments.",
    },
    printed: { label: "Comme dans le livret", hint: "La partie rapide, sans règle maison." },
  },
);

const RULE_OPTIONS = ["corrected", "evenChances", "lifeLimit", "lenient"] as const;

const worded = ([label = "", hint]: string[]): { label: string; hint?: string } => ({
  label,
  hint,
});

export function Options({ options, onChange }: OptionsProps<Year>): JSX.Element {
  const text = words.value;
  const set =
    <Key extends keyof Year["options"]>(key: Key) =>
    (value: Year["options"][Key]): void =>
      onChange({ ...options, [key]: value });
  const lengths = idsOf(GOALS).map((length) => {
    const best = isSolo(options) ? bestRounds({ ...options, length }) : null;
    const goal = text.goal(GOALS[length].missions, GOALS[length].points);
    return {
      value: length,
      label: text.lengths[length],
      hint: best ? `${goal} ${text.best(best)}` : goal,
    };
  });
  const hasFoes = isAdult(options) && !isSolo(options);
  return (
    <>
      <Choice
        label={text.teams}
        value={options.teams}
        choices={idsOf(text.sides).map((value) => ({ value, ...worded(text.sides[value]) }))}
        onChange={set("teams")}
      />
      {!inTeams(options) && (
        <Choice
          label={text.mode}
          value={options.mode}
          choices={idsOf(text.modes).map((value) => ({ value, ...worded(text.modes[value]) }))}
          onChange={set("mode")}
        />
      )}
      <Choice
        label={text.length}
        value={options.length}
        choices={lengths}
        onChange={set("length")}
      />
      {hasFoes && (
        <Toggle
          {...worded(text.auto)}
          value={options.autoDeathEaters}
          onChange={set("autoDeathEaters")}
        />
      )}
      {hasFoes && options.teams !== "together" && (
        <Toggle {...worded(text.dodge)} value={options.dodge} onChange={set("dodge")} />
      )}
      {RULE_OPTIONS.map((name) => (
        <Toggle key={name} {...worded(text[name])} value={options[name]} onChange={set(name)} />
      ))}
    </>
  );
}
