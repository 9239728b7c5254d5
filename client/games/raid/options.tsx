import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { translated } from "#client/ui/language.ts";
import { BOSS_IDS } from "#shared/games/raid/content/bosses.ts";
import { BOSS_LEVELS, type Options as RaidOptions, temperOf } from "#shared/games/raid/options.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { BossArt } from "./art/boss-art.tsx";
import { bossName } from "./narration/names.ts";
import "./forms/forms.css";

const words = translated(
  {
    boss: "Boss",
    bosses: {
      drednaw: "The rulebook’s Boss. Good for a first raid.",
      mossmoth: "A practice Boss of our own, with long chains of attacks.",
      cindrake: "A practice Boss of our own, that hits hard: a real fight.",
    },
    custom: "A Boss from the editor.",
    level: "Level",
    auto: "Automatic",
    autoHint: "The level comes from the strength of the Pokémon that are picked.",
    light: ["Our own cards on the table", "The game knows no Pokémon: players type their damage."],
    noPloys: "There are no ploys with a Boss from the editor, or with your own cards on the table.",
    switches: {
      ploys: [
        "The Boss’s ploys (house rule)",
        "Each round the Boss announces what it will do, and the team must answer it.",
      ],
      mixedTeams: ["Mixed teams", "The ready-made teams are two creatures that help each other."],
      hosted: ["The host referees", "They may correct and undo, and Boss cards are drawn by hand."],
      bossSeat: ["Someone plays the Boss", "The last seat draws its cards, and wins with it."],
      weakness: [
        "Weakness and Resistance",
        "They apply to the Boss’s attacks. For seasoned players.",
      ],
      ignoreText: ["Ignore attack text", "Only the printed number counts. For small children."],
    },
  },
  {
    boss: "Boss",
    bosses: {
      drednaw: "Le Boss du livret de règles. Idéal pour un premier raid.",
      mossmoth: "Un Boss d'entraînement de notre invention, qui enchaîne les attaques.",
      cindrake: "Un Boss d'entraînement de notre invention, qui frappe fort : un vrai combat.",
    },
    custom: "Un Boss créé dans l'éditeur.",
    level: "Niveau",
    auto: "Automatique",
    autoHint: "Le niveau dépend de la force des Pokémon choisis.",
    light: [
      "Nos propres cartes sur la table",
      "Le jeu ne connaît aucun Pokémon : les joueurs saisissent leurs dégâts.",
    ],
    noPloys: "Pas de ruses avec un Boss de l'éditeur, ni avec vos propres cartes sur la table.",
    switches: {
      ploys: [
        "Les ruses du Boss (règle maison)",
        "À chaque tour, le Boss annonce ce qu'il va faire, et l'équipe doit y répondre.",
      ],
      mixedTeams: [
        "Équipes mixtes",
        "Les équipes toutes prêtes sont deux créatures qui s'entraident.",
      ],
      hosted: [
        "L'hôte arbitre",
        "Il peut corriger et annuler, et les cartes du Boss se piochent à la main.",
      ],
      bossSeat: [
        "Quelqu'un joue le Boss",
        "La dernière place pioche ses cartes, et gagne avec lui.",
      ],
      weakness: [
        "Faiblesse et Résistance",
        "Elles comptent dans les attaques du Boss. Pour joueurs aguerris.",
      ],
      ignoreText: [
        "Ignorer le texte des attaques",
        "Seul le nombre imprimé compte. Pour les petits.",
      ],
    },
  },
);

export const presets = translated(
  {
    standard: {
      label: "Standard",
      hint: "Mixed teams against Cindrake, whose ploys must be read and answered (house rule).",
    },
    gentle: {
      label: "Gentle",
      hint: "From six years: a short fight, only numbers on the cards, and three ploys in pictures (house rule).",
    },
    expert: {
      label: "Expert",
      hint: "Mossmoth has five ploys (house rule), and even the Bench is not safe. Won about half the time.",
    },
    printed: { label: "As printed", hint: "The rulebook’s Drednaw, with no house rule." },
  },
  {
    standard: {
      label: "Standard",
      hint: "Des équipes mixtes contre Cendragon, dont il faut déjouer les ruses (règle maison).",
    },
    gentle: {
      label: "En douceur",
      hint: "Dès six ans : un combat court, rien que des nombres sur les cartes, et trois ruses en images (règle maison).",
    },
    expert: {
      label: "Expert",
      hint: "Phalémousse a cinq ruses (règle maison), et même le Banc n'est pas sûr. Gagné une fois sur deux.",
    },
    printed: { label: "Comme le livret", hint: "Le Torgamord du livret, sans règle maison." },
  },
);

type Props = OptionsProps<Raid>;

/** `own` is a Boss from the editor, which is offered beside the game's. */
export function BossChoice({
  options,
  onChange,
  own,
}: Props & { own?: RaidOptions["boss"] }): JSX.Element {
  const say = words.value;
  const bosses = [...new Set([...BOSS_IDS, own ?? options.boss, options.boss])];
  return (
    <Choice
      label={say.boss}
      value={options.boss}
      choices={bosses.map((boss) => ({
        value: boss,
        hint: typeof boss === "string" ? say.bosses[boss] : say.custom,
        label: (
          <span class="raid-boss-choice">
            <BossArt boss={boss} />
            {bossName({ boss })}
          </span>
        ),
      }))}
      onChange={(boss) => onChange({ ...options, boss })}
    />
  );
}

export function LevelChoice({ options, onChange }: Props): JSX.Element {
  const say = words.value;
  const auto = { value: "auto", label: say.auto, hint: say.autoHint } as const;
  const levels = BOSS_LEVELS.map((value) => ({ value, label: String(value) }));
  const light = options.mode === "light";
  return (
    <Choice<RaidOptions["level"]>
      label={say.level}
      value={light && options.level === "auto" ? 1 : options.level}
      choices={light ? levels : [auto, ...levels]}
      onChange={(level) => onChange({ ...options, level })}
    />
  );
}

export function Switch({
  options,
  onChange,
  name,
}: Props & { name: keyof typeof words.en.switches }): JSX.Element {
  const [label = "", hint] = words.value.switches[name];
  return (
    <Toggle
      label={label}
      hint={hint}
      value={options[name]}
      onChange={(on) => onChange({ ...options, [name]: on })}
    />
  );
}

export function Options(props: Props): JSX.Element {
  const { options, onChange } = props;
  const [light = "", lightHint] = words.value.light;
  return (
    <>
      <BossChoice {...props} />
      <LevelChoice {...props} />
      <Switch {...props} name="ploys" />
      {options.ploys && !temperOf(options) && <p class="hint">{words.value.noPloys}</p>}
      <Switch {...props} name="mixedTeams" />
      <Switch {...props} name="bossSeat" />
      <Switch {...props} name="weakness" />
      <Switch {...props} name="ignoreText" />
      <Switch {...props} name="hosted" />
      <Toggle
        label={light}
        hint={lightHint}
        value={options.mode === "light"}
        onChange={(on) => onChange({ ...options, mode: on ? "light" : "full" })}
      />
    </>
  );
}
