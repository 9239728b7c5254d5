import { fr } from "#client/ui/typography.ts";
import type english from "../en/status.ts";

export default {
  position: {
    boss: (name, level, left, hp, knockOuts) =>
      fr`${name}, niveau ${level}, a ${left} PV sur ${hp}. K.O. : ${knockOuts} sur 4.`,
    pair: (name, pokemon) => fr`${name} : ${pokemon}.`,
    ploys: (now, next) => fr`Ce tour-ci : ${now} Au prochain tour : ${next}`,
    toBreak: (damage) =>
      damage === 0 ? fr`L'élan est brisé.` : fr`Il manque ${damage} pour briser l'élan.`,
    unpicked: "pas encore de Pokémon",
  },

  refusals: {
    not_now: "Ce n'est pas possible maintenant.",
    not_your_pair: "Ce duo est à un autre joueur.",
    already_picked: "Ce duo a déjà choisi.",
    not_won: "Seules les créatures gagnées avant ce Boss peuvent le combattre.",
    creature_taken: "Cette créature est déjà dans un duo. Choisissez-en une autre.",
    already_retreated: "Un duo ne bat en retraite qu'une fois par tour.",
    bench_down: "Le Pokémon de Banc est K.O.",
    no_such_action: "Ce Pokémon ne peut pas faire cela.",
    resting: "Il doit se reposer ce tour-ci.",
    once_a_game: "Un duo ne peut le faire qu'une fois par partie.",
    once_a_turn: "Ce talent a déjà servi ce tour-ci.",
    wrong_place: "Ce talent ne marche pas depuis cette place.",
    needs_result: "Saisissez le résultat de ce texte.",
    takes_no_result: "Le jeu applique ce texte tout seul.",
    no_choice: "Ce texte ne laisse aucun choix.",
    must_attack: "Un Pokémon qui peut attaquer doit le faire.",
    bad_target: "Cet Encouragement ne peut pas aller à ce Pokémon.",
    already_down: "Ce Pokémon est déjà K.O.",
    doubled_apart: "Les dégâts d'un duo sont doublés : entrez-les duo par duo jusqu'à son attaque.",
    markers_in_play: "Il y a plus de Pokémon K.O. que cela : relevez-en un d'abord.",
  },

  status: {
    yours: {
      warning: "changez de Pokémon, ou combattez quand même.",
      cheer: "piochez un Encouragement.",
      double: "touchez le Pokémon dont les dégâts sont doublés.",
      healOne: "touchez le Pokémon à soigner.",
      attack: "choisissez une attaque.",
      hit: "saisissez les dégâts.",
    },
    ask: (pair, what) => fr`${pair} : ${what}`,
    pick: "Choisissez vos Pokémon.",
    draw: "Piochez une carte du Boss.",
    endTurn: "Touchez tout Pokémon mis K.O., puis continuez.",
    picking: (names) => `On attend le choix de ${names}.`,
    cheering: (name) => `${name} encourage.`,
    playing: (name, pair) => `${name} joue le duo ${pair}.`,
    playingFor: (name, pair) => `${name} joue pour ${pair}.`,
    attacking: (name) => `${name} attaque.`,
    drawing: (name) => `${name} pioche pour le Boss.`,
    bossAttacks: (boss) => fr`${boss} attaque !`,
    won: (boss) => fr`${boss} est vaincu !`,
    lost: (boss) => fr`Quatre K.O. : ${boss} l'emporte.`,
    resigned: "L'équipe a abandonné.",
    boss: "Boss",
    damage: "Dégâts infligés",
    knockOuts: "K.O.",
    rounds: "Tours",
  },
} satisfies typeof english;
