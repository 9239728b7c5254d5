import { fr } from "#client/ui/typography.ts";
import type english from "../en/helper.ts";

export default {
  coach: {
    act: "À faire",
    say: "À dire",
    player: (number) => `Joueur ${number}`,
    pick: (player) => [
      fr`Demandez deux cartes, puis entrez-les avec « Choisir deux cartes ».`,
      fr`${player}, choisis deux Pokémon : un pour combattre, et un pour ton Banc.`,
    ],
    warning: (player) => [
      fr`Proposez une carte plus forte. Laissez au joueur sa préférée s'il insiste.`,
      fr`${player}, ce Boss est coriace. As-tu un Pokémon plus fort ?`,
    ],
    opening: (boss, hp) =>
      fr`Voici ${boss} et ses ${hp} PV ! Battez-le avant que quatre de vos Pokémon soient K.O.`,
    attack: (player, name, attacks) => [
      fr`Touchez ce que le joueur choisit. La retraite vient avant l'attaque.`,
      fr`${player}, ${name} bat en retraite, ou utilise ${attacks} ?`,
    ],
    cheer: (player, name) => [
      fr`Posez un marqueur de K.O. sur cette carte. Piochez l'Encouragement et lisez-le.`,
      fr`${player}, ${name} ne combat pas ce tour-ci, mais il encourage l'équipe !`,
    ],
    double: (player) => [
      "Touchez le Pokémon allumé que le joueur désigne.",
      fr`${player}, qui inflige le double de dégâts ce tour-ci ?`,
    ],
    healOne: (player) => [
      "Touchez le Pokémon allumé que le joueur désigne, et retirez ses marqueurs.",
      fr`${player}, quel Pokémon soignes-tu ?`,
    ],
    boss: (boss, damage, hp) => [
      "Retirez les marqueurs de K.O. de ceux qui ont encouragé. Piochez une carte, et placez ses dégâts.",
      fr`Vous avez infligé ${damage} dégâts sur ${hp}. Maintenant, ${boss} riposte !`,
    ],
    again: (boss) => [
      "Placez ces dégâts, puis repiochez, comme le dit la carte.",
      fr`${boss} n'a pas fini !`,
    ],
  },

  bossCode: {
    tooLong: "Le code est trop long",
    unknown: (ids) => fr`Il faut ${ids} ou un code entier de l'éditeur`,
  },

  linkedBoss: (problem) => fr`Le Boss du lien est illisible : Torgamord le remplace. (${problem})`,

  sharing: {
    share: "Partager",
    title: "Partager avec des téléphones",
    text: "Le raid passe en ligne, là où il en est. Chaque joueur scanne un code et joue sur son téléphone, et cet écran suit la partie.",
    phones: "Combien de téléphones ?",
    boss: "Je pioche ici les cartes du Boss",
    bossHint: "Sinon, les joueurs les piochent à tour de rôle.",
    create: "Afficher le QR code",
    creating: "La table est en cours de création.",
    halfPicked:
      "Finissez de choisir les équipes, ou annulez les choix pour que chacun choisisse sur son téléphone.",
    over: "Ce raid est terminé.",
    scan: "Scannez pour rejoindre le raid",
    scanNamed: "Scannez, puis touchez votre prénom",
    link: "Lien de la table",
    joined: (count, seats) =>
      fr`${count} sur ${seats} à table. Le raid reprend quand tous sont là.`,
    next: "à scanner",
    bot: "Robot",
    here: "Jouer ici les places libres",
    bots: "Donner les places libres à des robots",
  },

  phones: {
    title: "Téléphones",
    away: (names, count) =>
      count > 1 ? fr`${names} ne répondent plus.` : fr`${names} ne répond plus.`,
    playFor: (names) => fr`Jouer pour ${names}`,
    more: "Autres choix",
    states: {
      connected: "en ligne",
      away: "ne répond plus",
      here: "place jouée ici",
      bot: "un robot joue",
    },
    play: "Jouer cette place",
    stop: "Ne plus la jouer",
    give: "Donner la place",
    giving: (name) =>
      fr`Un autre téléphone prend la place pour de bon. Un robot la garde seulement jusqu'à ce que ${name} revienne.`,
    cardless: "En mode léger, un robot n'a pas de cartes : il laisse ses tours aux personnes.",
    who: "Qui la joue maintenant ?",
    toPhone: "À un autre téléphone",
    toBot: "À un robot",
    scan: (name) => fr`Ce code n'est que pour ${name} : scannez-le pour prendre la place.`,
    seatLink: "Lien de la place",
    done: "Terminé",
    takeBack: "Jouer plutôt sur cet appareil",
    takingBack: (standing) =>
      fr`Reprend le combat là où il en est (${standing}), et ferme la table sur les téléphones.`,
    playedOn: (standing) => fr`Les téléphones ont continué sans cet appareil : ${standing}.`,
    keepOurs: "Garder ce combat, et fermer le leur",
    keepTheirs: "Reprendre plutôt le leur",
    watch: "Code pour regarder le raid",
  },

  list: {
    title: "Raids enregistrés",
    picking: "Choix des équipes",
    hp: (left, hp) => fr`${left} / ${hp} PV`,
    won: (round) => fr`Gagné au tour ${round}`,
    lost: (round) => fr`Perdu au tour ${round}`,
    shared: "sur téléphones",
    all: (count) => fr`Voir les ${count}`,
    remove: (title) => fr`Supprimer ${title}`,
    sure: "Supprimer ce raid ?",
    forGood: "Il ne pourra pas être récupéré.",
    kept: "Il fait partie d'une soirée de ligue, et ne pourra pas être récupéré.",
    yes: "Supprimer",
    no: "Le garder",
  },

  helper: {
    title: "Assistant de raid",
    intro: "Jouez avec vos propres cartes Pokémon, autour d'une table ou en visio.",
    start: "Commencer le raid",
    carryOn: "Reprendre le dernier raid",
    mode: "Mode",
    light: "Léger",
    lightHint:
      "Vous faites les calculs sur vos cartes. L'assistant tient les PV du Boss et pioche ses cartes.",
    full: "Complet",
    fullHint:
      "L'assistant connaît les huit Pokémon, fait tous les calculs, et vous dit quoi faire et quoi dire.",
    findLevel: "Quel niveau ? Saisissez les plus gros dégâts de chaque duo",
    total: (total, level) => fr`Total de ${total} : niveau ${level}.`,
    weak: (least) => fr`Sous ${least}, le raid est dur à gagner : proposez un Pokémon plus fort.`,
    league: "Soirée de ligue",
    editor: "Créer votre Boss",
    print: "Kit à imprimer",
    host: "Hôte",
    newRaid: "Nouveau raid",
    presenter: "Vue présentateur",
    leavePresenter: "Quitter la vue présentateur",
    recap: "Ce qui vient de se passer",
    undone: "La dernière étape est annulée.",
    unsaved:
      "Ce navigateur ne peut pas enregistrer le raid : il sera perdu si la page est rechargée ou fermée.",
    overtaken: "Ce raid avait avancé dans un autre onglet. Le voici à jour : rejouez.",
    missing: "La sauvegarde de ce raid n'est pas ici",
    elsewhere: "Il a été supprimé, ou il est enregistré dans un autre navigateur.",
    recover: "Reprendre à cette position",
    connecting: "Connexion à la table…",
    gone: "La table partagée ne peut pas être ouverte.",
    lastSeen: (standing) => fr`Dernière position vue : ${standing}.`,
    phones: "Joueurs",
    nameThePairs: "Nommer les duos (facultatif)",
    player: (number) => fr`Joueur ${number}`,
    backHere: "Jouer plutôt sur cet appareil",
  },
} satisfies typeof english;
