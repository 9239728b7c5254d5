import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/room.ts";

export default {
  atTable: {
    eager: (names) =>
      names.length > 1 ? fr`${listOf(names)} veulent rejouer.` : fr`${listOf(names)} veut rejouer.`,
    hostGone: "L'hôte est hors ligne.",
    takeOver: "Devenir l'hôte",
    nowHost: "Vous êtes l'hôte. Pour donner une place, ouvrez le menu, puis Places.",
    voted: "Vous avez voté pour rejouer.",
    television: "La télévision",
    near: {
      label: "Je la vois",
      hint: "Elle joue les sons, et cet appareil se tait.",
    },
    hand: {
      label: "Ma main d'abord",
      hint: "Vos cartes et vos boutons passent en premier, et le plateau en dessous.",
    },
    far: {
      label: "Je suis ailleurs",
      hint: "Cet appareil joue ses propres sons.",
    },
  },

  doorstep: {
    whyAlias:
      "N'importe qui peut deviner un code : on ne verra votre vrai nom qu'après vous avoir ouvert.",
    giveUp: "Ne plus attendre",
    title: "Entrez dans le salon",
    lead: "Un seul lien pour toute la soirée : tout le monde passe d'un jeu à l'autre, et le salon tient le score.",
    whoAreYou: "Touchez votre prénom",
    taken: "Quelqu'un est entré sous ce prénom. Si c'est le vôtre, dites-le à l'hôte.",
    someoneElse: "Vous n'êtes pas dans la liste ?",
    enter: "Entrer",
    byCode: "Saisir un code",
    knocking: "Vous êtes à la porte",
    tellThem: "Quelqu'un du salon doit vous ouvrir. Dites-lui que vous êtes :",
    shut: {
      lost: {
        title: "Le salon est injoignable",
        text: "Cette page continue d'essayer. Les parties sur cet appareil se passent de réseau.",
      },
      gone: {
        title: "Ce salon n'existe pas",
        text: "Le lien est peut-être incomplet, ou le salon a été effacé ou a expiré.",
      },
      crowded: {
        title: "Ce salon est ouvert à trop d'endroits",
        text: "Fermez un autre onglet, puis rechargez celui-ci.",
      },
      removed: {
        title: "Vous ne pouvez pas entrer dans ce salon",
        text: "On ne vous a pas ouvert, ou son hôte vous en a retiré.",
      },
      locked: {
        title: "Ce salon est fermé à clé",
        text: "Demandez à son hôte de l'ouvrir, puis rechargez cette page.",
      },
      uninvited: {
        title: "Ce lien n'ouvre pas le salon",
        text: "Son lien a peut-être changé. Demandez le lien ou le code à quelqu'un du salon.",
      },
    },
  },

  evenings: {
    title: "Parties jouées",
    won: (names) => fr`Victoire : ${listOf(names)}`,
    botWon: "Victoire d'un robot",
    nobody: "Personne n'a gagné",
    replay: "Revoir",
  },

  games: {
    busy: "Tout le monde est à une table. Finissez cette partie, ou arrêtez-la dans Places.",
    voted: (name, game) => fr`${name} vote : ${game}.`,
    awaited: (names) => fr`On attend ${listOf(names)}.`,
    pick: "Choisissez un jeu",
    vote: "Votez pour un jeu",
    voteText: "On commence quand tout le monde a voté, ou quand l'hôte choisit.",
    all: "Tout le monde joue",
    withBots: "Avec un robot",
    some: (most) => fr`${most} par table`,
    votes: "Votes :",
    setUp: "Préparer",
    hostOnly: "Seul l'hôte lance une partie. Demandez-lui de vous passer ce rôle.",
  },

  hostSheet: {
    erased: "Le salon a été effacé.",
    title: "Options du salon",
    lock: "Fermer le salon à clé",
    lockText: "Personne d'autre ne peut entrer, ni par le lien ni par le code.",
    relink: "Changer le lien",
    relinkText:
      "L'ancien lien et l'ancien code n'ouvrent plus. Les membres restent. Un écran venu par le lien aura besoin du nouveau.",
    relinked: "Le salon a un nouveau lien et un nouveau code.",
    call: "Lien d'un appel vidéo",
    pin: "Épingler ce lien",
    unpin: "Retirer le lien",
    kept: (time) => fr`Le salon est gardé ${time} après sa dernière utilisation.`,
    erase: "Effacer le salon",
    eraseText:
      "Ses membres, ses messages, ses scores et ses parties sont supprimés pour tout le monde, pour de bon.",
  },

  invite: {
    byCode: (place) => fr`Scannez, ou saisissez le code sur ${place}`,
    lapsed: "Le code a expiré. Le lien et le QR code marchent toujours.",
    renew: "Nouveau code",
    link: "Lien vers ce salon",
    locked: "Le salon est fermé à clé : personne ne peut entrer.",
  },

  join: {
    title: "Saisir le code d'un salon",
    code: "Code",
    malformed:
      "Un code a six lettres et chiffres, et jamais de B, G, I, L, O, Q, S, V, Z, 0, 1, 2, 5 ni 8. Regardez-le à nouveau.",
    knock: "Frapper à la porte",
    busy: "On frappe…",
  },

  knocks: {
    screenAsks: "est une télévision qui demande à montrer ce salon. Est-ce la vôtre ?",
    asks: (more) =>
      more > 0
        ? fr`frappe à la porte, et ${more} de plus. Savez-vous qui c'est ?`
        : fr`frappe à la porte. Savez-vous qui c'est ?`,
    admit: "Ouvrir",
    refuse: "Refuser",
  },

  lounge: {
    title: "Notre salon",
    reconnecting: "Connexion perdue. Reconnexion…",
    invite: "Inviter",
    people: "Membres",
    screen: "Télévision",
    host: "Options",
    call: (place) => fr`Appel vidéo sur ${place}`,
    running: "En cours",
    resume: "Reprendre",
    watch: "Regarder",
    chat: "Messages",
    message: "Message au salon",
    readers: "Les membres du salon peuvent lire ceci, comme ceux qui le rejoindront.",
    screenText: (place) =>
      fr`Une télévision montre chaque partie, sans aucun secret. Ouvrez-y ${place} et saisissez ce code :`,
    screenLink: "Lien pour la télévision",
    screenHint: "Ou ouvrez ce lien sur un ordinateur qui y est branché.",
  },

  members: {
    score: "Membres et score de la soirée",
    you: "vous",
    host: "hôte",
    away: "pas là",
    wins: "Victoires",
  },

  people: {
    title: "Membres",
    host: "hôte",
    shares: (name) => fr`partage un appareil avec ${name}`,
    makeHost: "Nommer hôte",
    bring: "Ajouter un joueur sur cet appareil",
    bringText: "Pour un petit, ou quelqu'un sans téléphone. Vous vous passerez cet appareil.",
    theirName: "Son prénom",
    theirPicture: "Son image",
    add: "Ajouter",
    rename: "Changer mon nom ou mon image",
    save: "Enregistrer",
    leave: "Quitter le salon",
    leaveText: "Un robot finit toute partie en cours. Le lien du salon permet de revenir.",
    remove: (name) => fr`Retirer ${name}`,
    removeText:
      "Un robot prend sa place, et son appareil ne peut plus revenir. Changez aussi le lien pour écarter un autre appareil.",
  },

  playSheet: {
    who: "Qui joue",
    tooMany: "Plus de joueurs que de places",
    oneTable: "Chacun son tour",
    oneTableText: "Ceux qui attendent depuis le plus longtemps jouent, et les autres regardent.",
    tables: (tables) => fr`${tables} tables à la fois`,
    bots: (bots) => count(bots, "robot"),
    play: "Jouer",
    vote: "Voter pour ce jeu",
    busy: "On dresse la table.",
    nobody: "Choisissez au moins un joueur qui n'est à aucune table.",
    unreachable: "Ce jeu n'a pas pu être chargé. Réessayez une fois en ligne.",
  },

  seats: {
    title: "Places",
    away: "hors ligne",
    botPlays: "un robot joue",
    toBot: "Donner à un robot",
    to: (name) => fr`Donner à ${name}`,
    stop: "Arrêter cette partie",
    stopText: "Elle s'arrête pour tout le monde, ne compte pas, et ne pourra pas être revue.",
  },

  unmade: "Le salon n'a pas pu être ouvert",

  television: {
    otherRoom: "Montrer un salon existant",
    title: "Télévision",
    trying: "Le salon n'a pas encore pu être ouvert. Nouvel essai…",
    reconnecting: "Connexion perdue. Reconnexion…",
    scan: "Scannez avec votre téléphone",
    firstIsHost:
      "Le premier entré est l'hôte, et choisit les jeux. Sans compte, et rien à installer.",
    orCode: "ou saisissez ce code sur",
    here: "Dans le salon",
    score: "Le score de la soirée",
    choose: "Choisissez le prochain jeu sur vos téléphones.",
    sound: "Appuyez sur une touche pour avoir le son ici.",
    locked: "Le salon est fermé à clé.",
    tapName: "Scannez, puis touchez votre prénom",
    newRoom: "Nouveau salon",
    setting: "On dresse la table…",
  },
} satisfies typeof english;
