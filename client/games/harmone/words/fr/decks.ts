import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { DECK_SIZE } from "#shared/games/harmone/decks.ts";
import { MOST_KIB } from "../../sets/file.ts";
import type english from "../en/decks.ts";

export default {
  filters: {
    clan: "Clan",
    kind: "Type",
    cost: "Coût",
    search: "Nom ou texte",
    more: "Plus de filtres",
    all: "Tous",
    kinds: {
      all: "Tous",
      fighter: "Combattants",
      multicolour: "Multicolores",
      strategy: "Stratégies",
      reaction: "Réactions",
    },
    none: "Aucune carte ne correspond à ces filtres.",
  },

  decks: {
    title: "Decks d'Harmone",
    builder: "Atelier de decks",
    intro:
      "Partez d'un deck vide ou d'un deck de départ. Vos decks restent dans ce navigateur et vous sont proposés à chaque table.",
    build: "Créer un deck",
    edit: "Voir et modifier",
    play: "Jouer ce deck",
    done: "Terminé",
    starter: "Deck de départ",
    yours: "Votre deck",
    unfinished: "Inachevé",
    unnamed: "Mon deck",
    name: "Nom du deck",
    mixed: (clans) => fr`Une alliance entre ${clans}, aux combattants tous Multicolores.`,
    legal: "Ce deck est prêt à jouer.",
    onlyMine: "Ne montrer que les cartes de ce deck",
    curve: "Courbe des coûts",
    bar: (cost, cards) => fr`Coût ${cost} : ${count(cards, "carte")}`,
    split: (fighters, strategies) =>
      fr`${count(fighters, "combattant")}, ${count(strategies, "stratégie")}`,
    share: "Partager ou importer",
    link: "Lien vers ce deck",
    list: "Le deck en liste : copiez-la, ou collez-en une autre",
    read: "Utiliser cette liste",
    unread: (lines) =>
      fr`Rien n'a changé. Ces lignes ne nomment aucune carte, en désignent plusieurs ou dépassent 60 cartes : ${lines}`,
    noCards: "Rien n'a changé : cette liste ne nomme aucune carte.",
    remove: "Supprimer",
    removeSure: "Supprimer pour de bon",
    tooLong: "Retirez d'abord des cartes.",
    howTo: "Touchez une carte pour l'ajouter ou la retirer.",
    saved: "Les changements sont enregistrés dans ce navigateur.",
    blocked: "Ce navigateur n'enregistre pas les decks : gardez celui-ci en lien ou en liste.",
    dropUnknown: "Les retirer",
    faults: {
      few: (missing) => fr`Un deck compte exactement 30 cartes : ajoutez-en ${missing}.`,
      many: (extra) => fr`Un deck compte exactement 30 cartes : retirez-en ${extra}.`,
      duplicate: (cards) => fr`Pas de doublon : ${cards}.`,
      monocolour: (cards) =>
        fr`Les combattants Monocolores exigent un deck d'un seul clan : ${cards}.`,
      unknown_card: (cards) => fr`Hors de ce jeu de cartes : ${cards}.`,
    },
    more: (others) => count(others, "autre"),
  },

  file: {
    unreadable: "Ce fichier n'a pas pu être ouvert.",
    empty: "Ce fichier est vide.",
    tooLarge: `Un jeu de cartes ne peut pas dépasser ${MOST_KIB} Kio.`,
    twice: (line, key) => fr`Ligne ${line} : "${key}" est écrit deux fois au même endroit`,
    reserved: (line, key) => fr`Ligne ${line} : "${key}" est réservé ; prenez un autre identifiant`,
  },

  flaw: {
    unknown_clan: (detail) => fr`Il n'y a pas de clan "${detail}" dans ce jeu`,
    stray_parry: () => fr`Seule une carte dont le timing est "reaction" peut parer`,
    no_attack: (detail) => fr`Seule une carte dont le timing est "reaction" peut viser "${detail}"`,
    no_square: (detail) =>
      fr`Une stratégie n'est sur aucune case : elle ne peut pas viser "${detail}"`,
    late_choice: () => fr`Une cible ne se choisit qu'au moment de jouer la carte`,
    two_choices: () => fr`Une carte choisit un allié ou un ennemi, pas les deux`,
    unknown_card: (detail) => fr`Absent du jeu : ${detail}`,
    duplicate: (detail) => fr`En double : ${detail}`,
    deck_size: () => fr`Un deck compte exactement ${DECK_SIZE} cartes`,
    monocolour: (detail) => fr`Monocolore dans un deck de plusieurs clans : ${detail}`,
  },

  problems: {
    id: "Un identifiant compte 1 à 40 minuscules, chiffres ou tirets, et commence par une lettre",
    colour: "Une couleur s'écrit #rrggbb",
    wording: `Il faut un texte, ou {"en": …, "fr": …}`,
  },
} satisfies typeof english;
