import { fr } from "#client/ui/typography.ts";
import { KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import type english from "../en/board.ts";

export default {
  hand: {
    hand: "À vous de jouer",
    watching: "Ce qui se passe",
    yours: (name) => `Votre ${name}`,
    retreat: "Retraite",
    bringIn: (name) => `Faire entrer ${name}`,
    ability: "Talent",
    chosen: "avec l'option",
    left: (hp) => fr`reste ${hp} PV`,
    pass: "Passer",
    cheer: "Piocher un Encouragement",
    draw: "Piocher une carte du Boss",
    endTurn: "Au tour des joueurs",
    coin: "Lancer une pièce",
    deal: (damage) => (damage === 0 ? "Aucun dégât" : fr`Infliger ${damage}`),
    withCheers: "avec les Encouragements",
    dealFirst: (damage, pairs) =>
      pairs === 1 ? `après ${damage} dégâts` : `après ${damage} pour ${pairs} duos`,
    wasTotal: (damage, pairs) => `si ${damage} valait pour ${pairs} duos`,
    erase: "Effacer",
    apply: "Appliquer",
    bonuses: "Les Encouragements et autres bonus sont ajoutés pour vous.",
    result: {
      damage: "Dégâts au Boss",
      recoil: "Dégâts à lui-même",
      benchDamage: "Dégâts au partenaire",
      heal: "Soins sur lui-même",
      healPartner: "Soins au partenaire",
      guard: "Dégâts évités ensuite",
    },
  },

  arena: {
    health: "PV du Boss",
    knockOuts: (count) => fr`K.O. : ${count} sur ${KNOCK_OUT_LIMIT}`,
    limit: (cards) => (cards === 1 ? "1 carte par tour" : fr`Jusqu'à ${cards} cartes par tour`),
  },

  cardFace: {
    ability: "Talent",
    manual: "Vous saisissez le résultat.",
    allIgnored: "Son texte ne s'applique pas en raid.",
    ignored: (text) => fr`Ignoré en raid : ${text}`,
    atFirst: (damage) => `${damage} au premier tour`,
    weakness: "Faiblesse",
    resistance: "Résistance",
  },

  deckCards: { again: "Repiochez", stop: "Stop", limit: "Limite" },

  mats: {
    aim: (who) => fr`Donner l'Encouragement à ${who}`,
    knockOut: (who) => `Mettre K.O. ${who}`,
    threat: (damage) => `va subir ${damage}`,
    callKnockOut: "K.O. ?",
    double: "Dégâts ×2",
    spent: (kind) => `${kind} utilisé`,
  },

  playedCards: {
    played: "Cartes du Boss",
    inPlay: "Cartes en jeu",
    enlarge: "Agrandir les cartes en jeu",
  },

  ploys: {
    title: "Les ruses du Boss",
    now: "Ce tour-ci",
    next: "Au prochain tour",
    soon: "Ensuite",
    toBreak: (damage) => `encore ${damage}`,
    broken: "Brisé !",
    safe: "Son coup ne partira pas.",
  },
} satisfies typeof english;
