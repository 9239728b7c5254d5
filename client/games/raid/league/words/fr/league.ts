import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { MOST_CHILDREN } from "#shared/games/raid/league/roster.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type english from "../en/league.ts";

export default {
  page: {
    title: "Soirée de ligue",
    lead: "Inscrivez les enfants une fois. Chaque semaine, ils sont répartis en raids équilibrés et repartent avec un diplôme.",
    tonight: (number, where) => `${count(number, "enfant")}, ${where}`,
    device: "sur cet appareil",
    room: "sur leurs téléphones",
    start: (raids) => (raids > 1 ? `Lancer ${raids} raids` : "Lancer le raid"),
    weak: (names) => fr`Il faut une carte plus forte pour ${names} : voir plus bas.`,
    starting: "Les raids se mettent en place.",
    nobody: "Cochez les enfants présents.",
    tooMany: (most) =>
      fr`Un salon accueille ${most} enfants. Jouez sur cet appareil, ou lancez en deux fois.`,
    allRaids: "Tous les raids",
    unsaved:
      "Ce navigateur ne peut pas garder la ligue : laissez la page ouverte, et enregistrez-la dans un fichier.",
    missing: "Cette soirée n'est pas ici",
    missingText: "Elle a été supprimée, ou elle est gardée dans un autre navigateur.",
  },

  roster: {
    title: "Les enfants",
    here: (here, all) => fr`Présents : ${here} sur ${all}`,
    all: "Tout cocher",
    none: "Tout décocher",
    edit: (name) => `Modifier ${name}`,
    add: "Ajouter un enfant",
    import: "Coller ou ouvrir une liste",
    save: "Enregistrer dans un fichier",
    lookUp: (cards) => `Chercher ${count(cards, "carte")}`,
    looking: "Recherche des cartes…",
    found: (found, left) =>
      `${count(found, "carte trouvée", "cartes trouvées")}.${left > 0 ? fr` Il en reste ${left} : ajoutez le code de l'extension et le numéro, comme « Torgamord SSH 61 », ou choisissez la carte avec le crayon.` : ""}`,
    kept: "La liste et les résultats sont gardés dans ce navigateur, et sur les appareils que vous liez. Enregistrez-les dans un fichier pour les déplacer, ou par prudence.",
  },

  importer: {
    paste: "Collez depuis un tableur, ou écrivez",
    example: "Léa, Torgamord SSH 61, Roublenard SSH 126\nTom, 120\nZoé",
    how: "Un enfant par ligne : un prénom puis, si vous les avez, deux cartes ou la plus forte attaque. Le fichier peut être un CSV, un classeur Excel ou une ligue enregistrée.",
    add: "Ajouter à la liste",
    open: "Ouvrir un fichier",
    empty: "Collez ou écrivez d'abord des prénoms.",
    nobody: "Aucun enfant n'y a été trouvé.",
    tooLarge: "C'est trop gros pour une liste d'enfants. Ne copiez que les colonnes utiles.",
    unreadable: (file) =>
      fr`Impossible de lire ${file}. Enregistrez-le en CSV ou en .xlsx, ou copiez ses cellules et collez-les ici.`,
    notALeague: (problem) => fr`Ce n'est pas une ligue enregistrée : rien n'a changé. (${problem})`,
    opened: (number, nights) =>
      fr`Fichier ouvert : ${count(number, "enfant")} et ${count(nights, "soirée")}.`,
    added: (added, updated) =>
      `${count(added, "enfant ajouté", "enfants ajoutés")}${updated > 0 ? `, ${updated} mis à jour` : ""}.`,
    renamed: (names) => fr`Un prénom en double reçoit un numéro : ${names}.`,
    unused: (cells) => fr`Non utilisé : ${cells}.`,
    toMend: (lines) => fr`${count(lines, "ligne")} à corriger ci-dessous, puis à ajouter :`,
    line: (line, start, fault) => fr`Ligne ${line} (${start}) : ${fault}`,
    faults: {
      no_name: () => fr`Il n'y a pas de prénom.`,
      long_name: () => `Le nom dépasse ${LIMITS.nameLength} lettres.`,
      long_card: (cell) => fr`« ${cell}… » est trop long pour une carte.`,
      many_cards: (cell) =>
        fr`« ${cell} » serait une troisième carte. Mettez un enfant par ligne, avec deux cartes au plus.`,
      bad_attack: (cell) =>
        fr`« ${cell} » ne convient pas : les dégâts d'une attaque vont par dizaines, comme 120.`,
      bad_here: (cell) => fr`« ${cell} » ne dit pas si l'enfant est là. Écrivez oui ou non.`,
      quote: () => "Un guillemet est mal placé.",
      full: () => `La liste compte ${MOST_CHILDREN} enfants au plus.`,
    },
  },

  editor: {
    newChild: "Nouvel enfant",
    name: "Prénom",
    card: (number) => `Carte ${number}`,
    find: "Trouver la carte",
    change: "Changer",
    drop: (card) => `Changer ${card}`,
    attack: "Plus forte attaque",
    attackHint: "Le plus grand nombre des deux cartes. Le mode léger n'en demande pas plus.",
    back: "Retour",
    save: "Enregistrer",
    remove: "Retirer",
    sure: (name) => fr`Retirer ${name} de la liste ?`,
    resultsStay:
      "Ses résultats restent dans les soirées passées, tant qu'elles ne sont pas supprimées.",
    noName: "Donnez un prénom à l'enfant.",
    taken: (name) => `${name} est déjà dans la liste. Ajoutez une initiale.`,
  },

  deal: {
    title: "Les raids du soir",
    raid: (number) => `Raid ${number}`,
    again: "Redistribuer",
    nobody: "Personne n'est encore coché.",
    howToSwap:
      "Chaque nombre est la plus forte attaque d'un enfant. Touchez deux enfants pour les échanger.",
    swapWith: (name) => fr`Touchez maintenant l'enfant à échanger avec ${name}.`,
    spare: "Duo de renfort",
    total: "Total",
    weak: (name, needs, least) =>
      fr`${name} a besoin d'une carte plus forte : une attaque à ${needs} porterait l'équipe à ${least}.`,
    outmatched: (names) =>
      fr`Bien en dessous du reste de l'équipe : ${names}. Une carte plus forte serait plus amusante.`,
    spareCard: (card) =>
      fr`Un raid compte quatre duos. L'équipe joue ensemble un renfort, avec deux ${card}.`,
    spareCards: (power) =>
      fr`Un raid compte quatre duos. Pour un renfort, prêtez à l'équipe deux Pokémon qui infligent environ ${power}.`,
    guessed: (names) =>
      fr`Aucune attaque n'est connue pour ${names} : le niveau est une estimation.`,
    lent: (name, card) => `${name} emprunte ${card}, faute de deux cartes connues.`,
  },

  plan: {
    title: "Comment jouer",
    where: "Où",
    device: {
      label: "Sur cet appareil",
      hint: "Aucun réseau n'est nécessaire. Chaque raid peut quand même passer sur des téléphones.",
    },
    room: {
      label: "Sur téléphones, en salon",
      hint: "Les enfants scannent un seul code et touchent leur prénom. Vous jouez pour ceux qui n'ont pas de téléphone. Les prénoms et les cartes du soir vont sur le serveur.",
    },
    deal: "Équipes",
    even: {
      label: "Totaux proches",
      hint: "Les cartes fortes et faibles sont réparties, pour des raids semblables.",
    },
    alike: {
      label: "Par force",
      hint: "Les enfants aux cartes de force voisine jouent ensemble, à leur niveau.",
    },
    league: "Nom de la ligue, pour les diplômes",
  },

  overview: {
    next: "Soirée suivante",
    present: "Vue télévision",
    leave: "Quitter la vue télévision",
    onPhones: "Sur téléphones",
    play: (raid) => `Jouer le raid ${raid}`,
    see: (raid) => `Voir le raid ${raid}`,
    forget: "Supprimer cette soirée",
    forgetText:
      "Ses raids et ses résultats sont supprimés pour de bon. La liste des enfants reste.",
    forgetInRoom:
      "Ses résultats sont supprimés de cet appareil pour de bon. Son salon reste jusqu'à ce que vous l'effaciez, depuis ses options.",
  },

  latecomer: {
    add: "Ajouter un retardataire",
    text: "L'enfant prend un duo de renfort de ce raid, dont les dégâts iront dans ses résultats et sur son diplôme. Sur le plateau, ce duo garde le nom de renfort.",
    name: "Prénom",
    give: "Lui donner le duo",
    noName: "Tapez le prénom de l'enfant.",
    playing: "Un enfant de ce prénom joue déjà ce soir.",
    noSpare: "Ce raid n'a plus de duo de renfort.",
  },

  room: {
    organiser: "Organisation",
    scan: "Scannez, puis touchez votre prénom",
    expected: (names) => fr`Pas encore sur un téléphone, vous jouez donc à leur place : ${names}.`,
    allIn: "Tout le monde est entré.",
    link: "Lien du salon",
    television: "Ouvrir sa télévision",
    open: "Ouvrir le salon",
    connecting: "Connexion au salon…",
    gone: "Le salon ne peut pas être ouvert. La soirée garde les derniers chiffres vus.",
    knocks: (alias) => fr`${alias} est à la porte. Savez-vous qui c'est ?`,
    screenKnocks: (alias) => `${alias} est une télévision qui demande à afficher le salon.`,
    admit: "Ouvrir",
    refuse: "Refuser",
    phones: "Téléphones",
    noPhone: "pas encore de téléphone",
    onPhone: "sur son téléphone",
    away: "téléphone non connecté",
    playingFor: (names) => `Faute de téléphone connecté, vous jouez ici pour ${names}.`,
    free: "Libérer le prénom",
    freeFor: (name) => fr`Libérer le prénom : ${name}`,
    phonesHint:
      "Téléphone éteint, ou erreur de prénom : libérez-le. L'enfant scanne alors ce code sur n'importe quel téléphone, et touche son prénom.",
  },

  results: {
    title: "Résultats par enfant",
    headings: ["Prénom", "Raid", "Résultat", "Dégâts"],
    verdicts: { won: "Gagné", lost: "Perdu", unfinished: "Inachevé" },
    certificates: "Diplômes",
    csv: "Enregistrer en CSV",
    file: "resultats-ligue",
    columns: [
      "Date",
      "Prénom",
      "Raid",
      "Boss",
      "Niveau",
      "Résultat",
      "Dégâts",
      "Dégâts de l'équipe",
      "Tours",
      "Carte 1",
      "Carte 2",
      "Plus forte attaque",
    ],
  },

  past: {
    title: "Soirées passées",
    all: "Tous les résultats en CSV",
    summary: (number, won, raids) =>
      `${count(number, "enfant")} · ${count(won, "raid gagné", "raids gagnés")} sur ${raids}`,
    unfinished: "inachevée",
  },

  certificate: {
    whose: "Quel diplôme",
    everyone: "Tout le monde",
    print: (pages) => `Imprimer ${count(pages, "page")}`,
    awarded: "Ce diplôme est décerné à",
    won: {
      title: "Victoire en raid",
      text: (boss, team) => `qui a vaincu le redoutable ${boss}${team && `, avec ${team}`}.`,
    },
    fought: {
      title: "Prix du courage",
      text: (boss, team) => `qui a tenu tête au redoutable ${boss}${team && `, avec ${team}`}.`,
    },
    level: "Niveau du Boss",
    damage: "Dégâts infligés",
    rounds: (rounds) => (rounds === 1 ? "Tour joué" : "Tours joués"),
    signature: "Signature",
  },
} satisfies typeof english;
