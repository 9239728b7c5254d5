import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/frame.ts";

export default {
  afterwards: {
    rematch: "Revanche",
    join: "Rejoindre la revanche",
    busy: "On dresse la table.",
    offered: "Une revanche se prépare.",
    room: "Au salon",
    record: "Enregistrer la partie",
    replay: "Revoir la partie",
    home: "Autres jeux",
  },

  banners: {
    standIn: "Un robot joue pour vous.",
    paused: "La partie est en pause jusqu'au retour de quelqu'un.",
    back: "Reprendre ma place",
    asks: (name) => fr`${name} demande à reprendre un coup.`,
    asked: "En attente de l'accord des autres…",
    withdraw: "Renoncer",
    lapsed: "La partie a continué : la demande de reprendre un coup ne tient plus.",
    allow: "Accepter",
    decline: "Refuser",
  },

  chat: {
    message: "Message à la table",
    send: "Envoyer",
    react: "Envoyer une image",
    waiting: "En attente d'envoi…",
    whole: "Tous les messages",
    none: "Personne n'a rien écrit.",
    silence: "Silence : personne ne peut parler pour l'instant.",
    readers: {
      link: "Quiconque a le lien de cette table peut lire ceci.",
      locked: "Seuls ceux qui sont à cette table peuvent lire ceci.",
      listed: "Tout le monde peut lire ceci : il n'y a que des phrases toutes faites.",
    },
  },

  chart: {
    start: "Début",
    end: "Fin",
    course: (name, first, most, last) =>
      fr`${name} : ${first} au début, ${most} au plus haut, ${last} à la fin.`,
  },

  recap: {
    climax: "Le dernier instant",
    honours: "Le meilleur de chacun",
    tookPart: "A tenu jusqu'au bout",
    chart: "Le fil de la partie",
  },

  ending: {
    score: "En chiffres",
    won: "Vous avez gagné !",
    all: "Victoire !",
    nobody: "Partie terminée",
    winners: (names) => fr`${listOf(names)} ${names.length > 1 ? "gagnent" : "gagne"}`,
    cutShort: {
      abandoned: "Tout le monde a abandonné.",
      too_long: "Cette partie a duré plus qu'une table ne peut en garder : elle s'arrête là.",
    },
  },

  frame: { undo: "Reprendre le coup", result: "Résultat" },

  handOver: {
    pass: (name) => fr`Passez l'appareil à ${name}`,
    over: (name) => fr`Passer à ${name}`,
    look: "Les autres, ne regardez pas.",
    ready: (name) => fr`Je suis ${name}`,
  },

  hint: {
    hint: "Conseil",
    show: "Montrez-moi",
    play: "Faire ainsi",
    alone: "Pas de conseil ici : c'est à vous de trouver.",
  },

  layout: {
    home: "Tous les jeux",
    room: "Retour au salon",
    board: "Plateau",
    side: "Joueurs et journal",
    opening: "La partie commence.",
  },

  logTitle: "Journal",

  menu: {
    menu: "Menu",
    watch: "Lien pour les spectateurs",
    move: "Passer ma place sur un autre appareil",
    moveText:
      "Ouvrez ceci sur votre autre appareil. Gardez-le pour vous : qui le possède joue à votre place.",
    seatLink: "Lien privé vers ma place",
    leave: "Laisser un robot jouer pour moi",
    resign: "Abandonner",
    resignText: "Vous renoncez à cette partie pour de bon.",
    resigns: (name) => fr`${name} abandonne`,
    resignsText: (name) => fr`${name} renonce à cette partie pour de bon.`,
    expiry: "Une table en ligne est débarrassée après un long moment sans coup.",
  },

  players: {
    title: "Joueurs",
    you: "vous",
    bot: "Robot",
    standIn: "Un robot tient sa place",
    away: "Hors ligne",
    acting: "doit jouer",
    watching: "Spectateurs :",
  },

  safety: {
    mute: (name) => fr`Masquer les messages : ${name}`,
    theHost: "l'hôte",
    lock: "Fermer la table à clé",
    lockText: "Personne d'autre ne peut s'asseoir, regarder ni lire les messages.",
    report: "Signaler cette table",
    reportText:
      "La personne qui gère ce site verra votre motif et les coups de la partie. Les autres joueurs n'en sauront rien.",
    reported: "Merci. Votre signalement est envoyé.",
    unkind: "Quelqu'un est méchant",
    stalling: "Quelqu'un bloque la partie",
    cheating: "Quelqu'un triche",
    broken: "Le jeu ne marche pas",
    other: "Autre chose ne va pas",
    erase: "Effacer cette table",
    eraseText:
      "La partie, son enregistrement, les noms et les messages sont supprimés pour tout le monde, pour de bon.",
  },

  since: { title: "Depuis votre dernier tour", done: "OK" },

  story: {
    hello: "Bonjour !",
    good_luck: "Bonne chance !",
    well_played: "Bien joué !",
    oops: "Oups !",
    one_moment: "Un instant…",
    your_turn: "À toi !",
    thanks: "Merci !",
    good_game: "Belle partie !",
    smile: "Je me régale !",
    wow: "Waouh !",
    thinking: "Je réfléchis…",
    hooray: "Youpi !",
  },

  notices: {
    undone: (name) => fr`${name} revient sur la dernière action.`,
    undoDeclined: (name) => fr`${name} préfère que le coup reste joué.`,
    undoWithdrawn: (name) => fr`${name} renonce à reprendre son coup.`,
    configured: (name) => fr`${name} a modifié les options.`,
    handedOver: (name) => fr`${name} reprend une place.`,
    resigned: (name) => fr`${name} abandonne.`,
    timedOut: (name) => fr`${name} n'a plus de temps : un robot décide.`,
    left: (name) => fr`${name} s'en va, et un robot garde sa place.`,
    returned: (name) => fr`${name} est de retour.`,
  },

  theHost: "L'hôte",

  yourTurn: "À vous de jouer",

  tutorialPage: {
    coach: "Leçon",
    next: "Suite",
    read: "Regardez ou écoutez, puis touchez Suite.",
    notYet: "Pas cette fois : suivez la flèche.",
    bots: "Jouer contre des robots",
    table: "Jouer entre amis",
  },
} satisfies typeof english;
