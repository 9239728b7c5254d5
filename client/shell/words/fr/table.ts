import { fr } from "#client/ui/typography.ts";
import type english from "../en/table.ts";

export default {
  localPlayers: {
    seat: (number) => fr`Place ${number}`,
    person: "Une personne",
    bot: "Un robot joue cette place.",
    name: (number) => fr`Nom à la place ${number}`,
  },

  localTable: {
    missing: "Cette partie n'est pas sur cet appareil",
    missingText: "Elle a été jouée dans un autre navigateur, ou a été oubliée.",
    moved: "Cette partie a continué dans un autre onglet",
    movedText: "Rechargez pour reprendre là où elle en est.",
    unsaved: "Ce navigateur n'enregistre pas la partie : elle sera perdue si la page est fermée.",
  },

  newTable: {
    where: "Qui joue",
    link: {
      label: "Des amis, par lien",
      hint: "Seuls ceux qui ont le lien peuvent venir. Des robots peuvent compléter.",
    },
    device: {
      label: "Sur cet appareil",
      hint: "Contre des robots, ou en se passant l'appareil. Pas besoin de réseau.",
    },
    lobby: {
      label: "Tout le monde",
      hint: "La table est affichée dans le hall. On n'y échange que des phrases toutes faites.",
    },
    create: "Créer la table",
    start: "Commencer la partie",
    busy: "La table est en cours de création.",
  },

  replace: "Cet appareil a déjà une place à cette table. L'abandonner pour celle de ce lien ?",

  rules: { rules: "Les règles", play: "Jouer" },

  crowded: {
    title: "Cette table est ouverte à trop d'endroits",
    text: "Fermez un autre onglet, ou revenez dans un instant. Il y a toujours de la place pour un joueur.",
    join: "Prendre une place libre",
  },

  expiry: {
    unstarted: (time) => fr`S'il ne s'y passe rien pendant ${time}, cette table est débarrassée.`,
    idle: (time) =>
      fr`Cette table est gardée ${time}. Enregistrez la partie pour la conserver ensuite.`,
  },

  inRoom: "Cette table est maintenant dans un salon, qui tient le score d'un jeu à l'autre.",

  makeRoom: "Continuer ensemble dans un salon",

  summary: {
    own: "Options sur mesure",
    seats: (seats) => (seats === 1 ? fr`1 place` : fr`${seats} places`),
    clock: (time) => fr`${time} par décision`,
    noClock: "sans limite de temps",
    changed: (line) => fr`L'hôte a modifié les options : ${line}`,
  },

  gameOptions: { presets: "Façon de jouer", more: "Plus d'options", own: "Vos propres réglages." },

  nameField: {
    name: "Votre nom",
    picture: "Votre image",
    drawn:
      "Entre inconnus, personne ne voit votre nom. La table vous donne celui d'un animal, avec son image.",
  },

  tableFields: {
    seats: "Places",
    clock: "Temps par décision",
    none: "Sans limite",
    hint: "Une fois le temps écoulé, un robot décide.",
  },

  tablePage: {
    noGame: "On ne joue plus à ce jeu ici",
    noGameText:
      "Ce site ne le propose plus. La partie n'a pas été effacée, mais elle ne pourra s'ouvrir que si le jeu revient.",
    gone: "Cette table n'existe pas",
    goneText:
      "L'hôte l'a peut-être fermée, le lien est incomplet, ou la table a expiré : on les débarrasse après un long moment sans coup.",
    removed: "L'hôte a repris votre place à cette table",
    locked: "L'hôte a fermé cette table à clé",
    barredText:
      "Vous ne pouvez ni la rejoindre ni la regarder. Il y a d'autres tables, et les robots sont toujours prêts.",
    unreachable: "La table est injoignable",
    unreachableText:
      "Cette page continue d'essayer. Les parties sur cet appareil se passent de réseau.",
    reconnecting: "Connexion perdue. Reconnexion…",
  },

  waiting: {
    seats: "À table",
    you: "vous",
    host: "hôte",
    bot: "robot",
    join: "Rejoindre la table",
    full: "Toutes les places sont prises. Restez ici pour regarder la partie.",
    addBot: "Ajouter un robot",
    botLevel: "Nouveaux robots",
    remove: (name) => fr`Retirer ${name}`,
    leave: "Partir",
    awaited: (name) => fr`On attend ${name}`,
    room: "Retour au salon",
    redraw: "Tirer un autre nom",
    start: "Commencer la partie",
    fillAndStart: "Compléter avec des robots et commencer",
    waitForHost: "L'hôte va lancer la partie.",
    invite: "Inviter quelqu'un",
    inviteText: "Envoyez-lui ce lien, ou faites-lui scanner le code.",
    link: "Lien vers cette table",
    options: "Options",
    apply: "Appliquer",
    learn: "Apprendre en 5 minutes",
  },
} satisfies typeof english;
