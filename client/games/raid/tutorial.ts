import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { translated } from "#client/ui/language.ts";
import { at } from "#shared/engine/list.ts";
import { type Duo, MIXED_LEVEL, MIXED_TEAMS } from "#shared/games/raid/content/teams.ts";
import { presets, strengthOf } from "#shared/games/raid/options.ts";
import { freshPokemon } from "#shared/games/raid/pairs.ts";
import type { Raid, State } from "#shared/games/raid/shapes.ts";
import { selectorOf } from "./selectors.ts";

const OTHER_PAIRS: Duo[] = [MIXED_TEAMS.storm, MIXED_TEAMS.grove, ["puddlehop", "tinscarab"]];
/** What the lessons do in their three rounds. */
const BOSS_HP_LEFT = 1000;

function onTop<Card>(pile: Card[], first: Card[]): Card[] {
  return [...pile.filter((card) => !first.includes(card)), ...first.toReversed()];
}

function arrange(state: State): void {
  for (const [index, cards] of OTHER_PAIRS.entries()) {
    at(state.pairs, index + 1).pokemon = cards.map(freshPokemon);
  }
  const { hp } = strengthOf(state.options, MIXED_LEVEL);
  state.level = MIXED_LEVEL;
  state.boss = { hp, damage: hp - BOSS_HP_LEFT, marks: [] };
  state.bossDeck.pile = onTop(state.bossDeck.pile, ["4e", "2e", "3a"]);
  state.cheerDeck.pile = onTop(state.cheerDeck.pile, ["calm"]);
}

function look(selector: string, en: string, french: string): Lesson<Raid> {
  return { text: translated(en, french), point: [selector] };
}

function act(move: Raid["move"], en: string, french: string): Lesson<Raid> {
  return { ...look(selectorOf(move), en, french), move: () => move };
}

function attack(index: number, en: string, french: string): Lesson<Raid> {
  return act({ type: "attack", attack: index }, en, french);
}

export const tutorial: Tutorial<Raid> = {
  options: at(presets, 0).options,
  seats: 1,
  // It gives the ploys that the lessons speak of: aim at pair 1, spikes, then a wind-up.
  seed: "raid tutorial 15",
  arrange,
  lessons: [
    look(
      ".raid-health",
      "This is the Boss, already tired. Bring its HP to 0 and everyone wins.",
      "Voici le Boss, déjà fatigué. Ramenez ses PV à 0 et tout le monde gagne.",
    ),
    act(
      { type: "pick", pair: 0, cards: MIXED_TEAMS.wall },
      "Four pairs of Pokémon fight it. Today you play them all. Give pair 1 Bastortoise and Glimmerfly.",
      "Quatre duos de Pokémon l'affrontent. Aujourd'hui, vous les jouez tous. Donnez Tortubastion et Lucifée au duo 1.",
    ),
    look(
      ".raid-ploy",
      "Each round, the Boss announces a ploy: a house rule. It is taking aim at pair 1!",
      "À chaque tour, le Boss annonce une ruse : c'est une règle maison. Il vise le duo 1 !",
    ),
    attack(
      0,
      "Each attack shows the HP that the ploy will leave you. Portcullis does less, but guards: use it.",
      "Chaque attaque montre les PV que la ruse vous laissera. Herse frappe moins fort, mais protège : utilisez-la.",
    ),
    {
      ...attack(
        1,
        "The other three pairs are not aimed at. Hit hard with each: attacks need no Energy.",
        "Les trois autres duos ne sont pas visés. Frappez fort avec chacun : pas besoin d'Énergie.",
      ),
      until: ({ round }) => round === 2,
    },
    look(
      ".raid-played",
      "After its ploy, the Boss draws cards. Each hits one pair’s Active Pokémon, with no warning.",
      "Après sa ruse, le Boss pioche des cartes. Chacune frappe le Pokémon Actif d'un duo, sans prévenir.",
    ),
    look(
      ".raid-markers",
      "Puddlehop is knocked out. At the fourth knock-out, everyone loses.",
      "Flaquouille est K.O. Au quatrième K.O., tout le monde perd.",
    ),
    act(
      { type: "cheer" },
      "A knocked-out Pokémon cheers, and its pair does nothing else. Draw a cheer.",
      "Un Pokémon K.O. encourage, et son duo ne fait rien d'autre. Piochez un Encouragement.",
    ),
    act(
      { type: "ability", slot: 1, ability: 0 },
      "An ability is free, once a turn, before the attack. Heal Bastortoise with Night Light.",
      "Un talent est gratuit, une fois par tour, avant l'attaque. Soignez Tortubastion avec Veilleuse.",
    ),
    attack(
      0,
      "This round’s ploy is spikes: a big attack would hurt you. Stay small, with Portcullis.",
      "La ruse de ce tour, ce sont les épines : une grosse attaque vous blesserait. Restez sur Herse.",
    ),
    act(
      { type: "retreat" },
      "Stormray is badly hurt. Retreat: the Boss’s cards never hit the Bench.",
      "Raiorage est très blessé. Battez en retraite : les cartes du Boss ne frappent pas le Banc.",
    ),
    attack(
      1,
      "You still attack after a retreat. Scree stays under the spikes.",
      "On attaque quand même après une retraite. Éboulis passe sous les épines.",
    ),
    look(
      ".raid-next-ploy",
      "The next ploy is shown too, so that you can get ready. A wind-up is coming.",
      "La ruse suivante se voit aussi, pour s'y préparer. Un grand élan arrive.",
    ),
    attack(
      0,
      "Use Sap. At the end of the turn, Puddlehop comes back unhurt.",
      "Utilisez Sève. À la fin du tour, Flaquouille revient indemne.",
    ),
    {
      ...attack(
        1,
        "A wind-up hits everyone, unless you hit hard together first. Give it all, and finish the Boss!",
        "Un grand élan frappe tout le monde, sauf si vous frappez fort ensemble avant. Donnez tout, et achevez le Boss !",
      ),
      until: () => false,
    },
  ],
};
