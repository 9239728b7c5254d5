import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/grammar.ts";
import type { Grammar } from "../en/grammar.ts";

const que = (who: string): string => (who === "il" ? fr`qu'il` : `que ${who}`);

const phrases: Grammar = {
  triggers: {
    placed: "À la pose",
    attacks: "À l'attaque",
    permanent: "Permanent",
    victory: "En Victoire",
    eliminated: "À l'élimination",
  },
  keywords: {
    armor: "Armure : les attaques qu'il subit infligent autant de moins.",
    thorns: "Épines : qui l'attaque subit autant de dégâts.",
    charge: "Charge : l'attaque qui engage un combat inflige autant de plus.",
    stun: "Étourdi : il ne peut ni bouger ni attaquer avant la fin du tour de son joueur.",
    advance:
      "Avancer par un effet est gratuit, sur des cases vides seulement, et jamais hors d'un combat. Un combattant étourdi reste sur place.",
    push: "Un combattant qui recule quitte son combat et s'arrête devant une case occupée.",
  },
  theSame: "cette cible",
  targets: {
    self: "ce combattant",
    rival: "l'ennemi sur sa case",
    allies: "chaque allié",
    foes: "chaque ennemi",
    laneAllies: "chaque allié de son chemin",
    laneFoes: "chaque ennemi de son chemin",
    leadAlly: "l'allié de tête",
    leadFoe: "l'ennemi de tête",
    chosenAlly: "un allié",
    chosenFoe: "un ennemi",
    attacker: "l'attaquant",
    defender: "l'allié attaqué",
  },
  effects: {
    damage: (amount, who) => `infligez ${count(amount, "dégât")} à ${who}`,
    heal: (amount, who) => `retirez ${count(amount, "dégât")} à ${who}`,
    strengthen: (amount, who) => `${who} gagne ${amount} ATT`,
    weaken: (amount, who) => `${who} perd ${amount} ATT`,
    toughen: (amount, who) => fr`${who} gagne ${amount} PV`,
    rouse: (amount, who) => `${who} gagne ${amount} ATT pour ce tour`,
    advance: (amount, who) => `${who} avance de ${count(amount, "case")}`,
    push: (amount, who) => `${who} recule de ${count(amount, "case")}`,
    stun: (_, who) => `étourdissez ${who}`,
    recall: (_, who) => `renvoyez ${who} dans la main de son joueur`,
    eliminate: (_, who) => `éliminez ${who}`,
    draw: (amount) => `piochez ${count(amount, "carte")}`,
    discard: (amount) => `votre adversaire défausse ${count(amount, "carte")} au hasard`,
    recover: (amount) =>
      `reprenez ${amount > 1 ? `les ${amount} derniers combattants` : "le dernier combattant"} de votre défausse`,
    hasten: (amount) => `gagnez ${count(amount, "action")}`,
    hinder: (amount) => `votre adversaire perd ${count(amount, "action")}`,
    parry: (amount) => fr`l'attaque inflige ${count(amount, "dégât")} de moins`,
  },
  stats: { attack: "ATT", hp: "PV", armor: "Armure", thorns: "Épines", charge: "Charge" },
  conditions: {
    wounded: (who) => `tant ${que(who)} est blessé`,
    home: (who) => `tant ${que(who)} est sur votre base`,
    away: (who) => `tant ${que(who)} est au-delà du milieu`,
    trailing: () => "tant que vous avez moins de Victoires",
  },
  pronoun: "il",
  and: " et ",
  notItself: ", hormis celui-ci",
  otherAllies: {
    allies: "chaque autre allié",
    laneAllies: "chaque autre allié de son chemin",
    chosenAlly: "un autre allié",
  },
  grant: (bonus, who) => `${who} a ${bonus}`,
};

export default {
  cardText: phrases,
} satisfies typeof english;
