import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    starter: (name) => fr`Choisissez le deck ${name}.`,
    first: "Jouez en premier.",
    second: "Jouez en second, avec une carte de plus.",
    draw: "Piochez une carte.",
    place: (card, where) => fr`Posez ${card} sur la ${where}.`,
    play: (card) => fr`Jouez ${card}.`,
    aim: (foe) => fr`Visez ${foe}.`,
    move: (card, where) => fr`Avancez ${card} sur la ${where}.`,
    attack: (card) => fr`Attaquez avec ${card}.`,
    end: "Finissez votre tour.",
    pass: "Passez.",
  },

  reasons: {
    starter: (fighters, strategies) =>
      `Il est prêt à jouer, avec ${count(fighters, "combattant")} et ${count(strategies, "stratégie")}.`,
    first: "Vous avez trois actions avant qu'un adversaire soit sur le terrain.",
    second: "Sinon, une carte vous coûte une action.",
    draw: (held) => fr`Aucune pioche n'est offerte, et vous avez ${count(held, "carte")} en main.`,
    wins: "C'est votre troisième carte Victoire : vous gagnez !",
    scores: (card) => fr`${card} devient une carte Victoire.`,
    eliminates: (foes) => fr`Cela élimine ${foes}.`,
    unless: "Seule une réaction peut l'empêcher.",
    saves: (card) => fr`Sans cela, vous perdez ${card}.`,
    guards: (foe) => fr`Cela barre le chemin où court ${foe}.`,
    body: (figures) => fr`Cette carte apporte ${figures} sur le terrain.`,
    engages: "Engager un adversaire, c'est une attaque gratuite.",
    wounds: (foe, left) => fr`Il restera ${left} PV à ${foe}.`,
    runs: (left) => fr`Il restera ${count(left, "case")} jusqu'à la base adverse.`,
    stuck: "Rien d'autre n'est jouable.",
    end: "Aucune des actions qui vous restent n'améliore votre position.",
    noReaction: "Vous n'avez aucune réaction jouable.",
    pass: "Une réaction rapporterait trop peu ici : gardez-la pour une attaque plus grave.",
  },
} satisfies typeof english;
