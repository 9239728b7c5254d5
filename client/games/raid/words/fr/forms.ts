import { fr } from "#client/ui/typography.ts";
import type english from "../en/forms.ts";

export default {
  corrections: {
    undo: "Annuler",
    nothingToUndo: "Il n'y a rien à annuler.",
    correct: "Corriger",
    notFighting:
      "Les chiffres se corrigent pendant le combat. « Annuler » reprend n'importe quelle étape.",
    title: "Corriger un chiffre",
    done: "Terminé",
    bossDamage: "Dégâts sur le Boss",
    bossHp: "PV totaux du Boss",
    round: "Tour",
    level: "Niveau",
    knockOuts: "K.O.",
    damage: (who) => `Dégâts sur ${who}`,
    down: (who) => fr`${who} : K.O.`,
    dealt: "Infligés au Boss",
    endTitle: "Terminer le combat ?",
    tooFewHp: (level, hp, damage) =>
      fr`Au niveau ${level}, le Boss a ${hp} PV, et il a subi ${damage} dégâts.`,
    wouldWin: (boss) => `Avec cette correction, ${boss} est vaincu.`,
    wouldLose: (boss) => fr`Cette correction fait quatre K.O. : ${boss} gagne.`,
    fightOn: "Continuer le combat",
    end: "Corriger et terminer",
    swap: "Échanger Actif et Banc",
    spent: (kind) => `${kind} utilisé`,
  },

  numberField: (min, max) => fr`Saisissez un nombre entier de ${min} à ${max}.`,

  picking: {
    readyMade: (pair) => fr`${pair} : une équipe toute prête, ou la vôtre`,
    team: (name) => `2 × ${name}`,
    power: (damage) => fr`jusqu'à ${damage} dégâts`,
    teams: {
      wall: "Un mur qui se protège, une lueur qui le soigne.",
      furnace: "Il se brûle pour frapper fort, l'autre le soigne.",
      storm: "Des éclairs, et une coquille pour les gros coups.",
      grudge: "L'un frappe plus fort blessé, l'autre esquive.",
      grove: "Deux soigneurs qui usent le Boss.",
      pack: "Des crocs sûrs, et une charge au bon moment.",
      shadow: "Deux attaquants qui se relaient.",
      relay: "Un blindage, et un plouf à chaque échange.",
    },
    own: "Choisir deux cartes",
    total: (total, level) => fr`Total de l'équipe : ${total}. Niveau du Boss : ${level}.`,
    weak: (total, least) =>
      fr`L'équipe totalise ${total}. Sous ${least}, le raid est dur à gagner : un Pokémon plus fort aiderait.`,
    insist: "Combattre quand même",
    builder: (pair) => `Les Pokémon ${pair.owner}`,
    first: "Choisissez le Pokémon Actif.",
    second: "Choisissez le Pokémon de Banc.",
    change: (name) => `Changer ${name}`,
    confirm: "Prendre ces deux-là",
    noWeakness:
      "« Faiblesse et Résistance » est désactivé dans ce raid : les leurs ne compteront pas face à ce Boss. Cela se choisit avant de lancer le raid.",
    source: "Cartes",
    game: "Du jeu",
    real: "Vraies cartes",
    loading: "Chargement…",
    failed: "Le chargement a échoué. Vérifiez la connexion, puis rechargez la page.",
    choose: (name) => `Choisir ${name}`,
  },
} satisfies typeof english;
