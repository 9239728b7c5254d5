import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/board.ts";

export default {
  actions: {
    roll: "Lancer les dés",
    giveUp: "Ne plus attendre",
    wait: "Attendre l'équipe",
    attack: "Attaquer aux dés",
    endure: "Encaisser le coup",
    mission: (number) => `Tenter la mission ${number}`,
    passage: "Prendre le passage",
    challenge: "Jouer au Quidditch",
    offer: "Proposer un troc",
    accept: "Accepter",
    decline: "Refuser",
    pass: "Finir le tour",
    sure: "Vraiment ?",
    rethink: "Revenir",
  },

  fight: {
    duel: "Duel : à 1 PV, c'est perdu",
    pupil: "Le premier à 1 PV a perdu",
    clash: "Qui perd deux lancers a perdu",
    "death-eater": "Un Mangemort barre le passage",
    hits: (face) => `Chaque dé de ${face} ou plus touche.`,
    cards: (left) => fr`Encore ${count(left, "carte")} au plus.`,
    oneEach: "Un sortilège et une potion chacun.",
    diceOrCard: "Les dés ou une carte, pas les deux.",
    answer: "Un bouclier annule, un soin agit avant.",
  },

  questions: {
    pupil: "Qui serez-vous ?",
    rival: "Contre qui ?",
    deathEater: (name) => fr`Quel Mangemort envoyez-vous contre ${name} ?`,
    draw: "Piochez une carte",
    prize: (name) => fr`Que prenez-vous à ${name} ?`,
    discard: "Défaussez une carte",
    wanted: "Quelle carte voulez-vous ?",
    get: "Quel objet voulez-vous ?",
    give: "Quel objet cédez-vous ?",
    held: (name) => fr`${name} l'a.`,
    swap: (name) => `${name} propose un troc`,
    gives: (name) => `${name} donne`,
    youGive: "Vous donnez",
  },

  satchel: {
    hand: "Vos cartes et objets",
    play: "Jouer cette carte",
    use: "L'utiliser",
    fails: "Fuir une mission, c'est y échouer : vous perdez vos sortilèges et potions.",
  },

  herald: {
    round: (round) => `Manche ${round}`,
    lastRound: "Dernière manche",
    points: "Points, et combien il en faut pour finir l'année",
    missions: "Missions réussies, et combien il en faut pour finir l'année",
    matches: "Matchs de Quidditch joués, et combien il en faut pour finir l'année",
  },

  preview: {
    go: "Y aller",
    put: "Poser ici",
    cancel: "Annuler",
    pick: "Touchez une case allumée.",
    noFloo: "Plus de poudre : cherchez les cartes Action.",
    otherWay: "Autre chemin",
    take: "Ramasser",
    leave: "Laisser",
    atWorst: (name) => `Un Mangemort, peut-être ${name}`,
    exams: (points) => fr`Examens : ${points} points.`,
    mission: (number) => `Vous avez tout pour la mission ${number}.`,
  },

  yearMap: "Un Mangemort",

  purpose: (number) => `Sert la mission ${number}`,

  lacks: {
    floo: "Il vous faut de la poudre de cheminette. Les cartes Action en donnent : visez une enveloppe.",
    portkey:
      "Il vous faut un Portoloin : une carte Action ou Événement, ou un rival battu, peut le donner.",
    life: "Vous manquez de PV pour le combat. Arrêtez-vous sur des cœurs, ou à l'infirmerie.",
    cards: "Vous manquez de cartes pour le combat. Piochez sortilèges et potions en cours.",
    match: "Pour finir l'année, il vous faut un match de Quidditch, même perdu. Allez au terrain.",
  },

  missions: {
    match: "Match",
    missions: "Vos missions secrètes",
    ready: "Prêt",
    lacks: (things) => fr`Il manque : ${things}`,
    show: "Voir sur la carte",
    hide: "Revenir à mon pion",
    held: "✓ En main.",
    heldAs: (card) => `✓ ${card}.`,
    carried: (name) => fr`${name} l'a : combat ou troc.`,
    spent: "Il va revenir sur la carte.",
    near: (place) => fr`Près de : ${place}.`,
    here: "Vous y êtes.",
    away: (steps) => `À ${count(steps, "case")}.`,
    floo: "Par poudre de cheminette, depuis une tour.",
    portkey: "Par Portoloin, depuis le terrain de Quidditch.",
    source: (deck) => `À piocher sur une case ${deck}, en cours ou en salle commune.`,
    absent: (names) => fr`Pas encore là : ${names}.`,
  },

  panel: { team: (letter) => `Équipe ${letter}`, waiting: "Attend", done: "Missions réussies" },
} satisfies typeof english;
