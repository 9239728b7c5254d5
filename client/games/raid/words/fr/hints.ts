import { fr } from "#client/ui/typography.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    pick: (names) => fr`Prenez l'équipe toute prête de ${names}.`,
    power: (damage) => fr`Elle inflige jusqu'à ${damage}, et le niveau du Boss suit l'équipe.`,
    aim: (who) => fr`Donnez l'Encouragement à ${who}.`,
    mostHurt: (damage) => fr`Aucun Pokémon n'a plus à soigner : ${damage}.`,
    hitsHard: (damage) => `Son attaque de ${damage} comptera double.`,
    willAttack: "Son duo attaque ce tour-ci.",
    retreat: (name) => `Battez en retraite, pour faire entrer ${name}.`,
    use: (name) => `Utilisez ${name}.`,
    chosen: (name) => `Utilisez ${name}, avec son option.`,
    free: "C'est gratuit : vous attaquez quand même ensuite.",
    plain: {
      insist: ["Combattez quand même.", "Les Encouragements aident même une équipe faible."],
      cheer: [
        "Piochez un Encouragement.",
        "Un Pokémon K.O. aide les autres, puis revient indemne.",
      ],
      pass: ["Passez.", "Votre Pokémon Actif n'a aucune attaque permise ce tour-ci."],
      draw: [
        "Piochez une carte du Boss.",
        "Le tour du Boss dure jusqu'à ce qu'une carte, ou sa limite, l'arrête.",
      ],
      endTurn: ["Passez au tour des joueurs.", "Le Boss a joué toutes ses cartes."],
    },
  },

  reasons: {
    finishes: (left) => fr`Cela met le Boss K.O. : il ne lui reste que ${left} PV.`,
    breaks: (needed) => fr`Cela inflige les ${needed} qui manquent pour briser l'élan.`,
    towardBreak: (damage, needed) =>
      fr`Il manque ${needed} pour briser l'élan, et cela inflige ${damage}.`,
    survives: (name, left, other) =>
      fr`${name} sort de la ruse avec ${left} PV. Avec ${other}, il risque le K.O.`,
    underSpikes: (other, cost) => fr`Cela évite les épines : ${other} peut coûter ${cost} PV.`,
    capped: (cap) => fr`Le cocon ne laisse passer que ${cap}, si grosse que soit l'attaque.`,
    biggest: (name, damage) => fr`${name} n'a pas d'attaque plus forte en ce moment : ${damage}.`,
    bears: (name, left) => fr`${name} peut encaisser la ruse : il lui restera ${left} PV.`,
    worthMore: (damage) => `Cela inflige ${damage}, et son effet vaut mieux que le reste.`,
    harmless: (damage, other) => fr`Cela inflige ${damage}, sans le défaut qu'a ${other}.`,
    sinks: (name, cost) =>
      fr`Si ${name} attaque sans bouger, les sables mouvants lui coûtent ${cost} PV.`,
    outshines: (name, other) =>
      fr`${name} a plus de PV que son partenaire ${other} : l'éclipse frapperait ici.`,
    escapes: (name) => `La ruse du Boss mettrait ${name} K.O. là où il est.`,
    takesBlow: (name, left, other, less) =>
      fr`La ruse du Boss va frapper ici : ${name} a ${left} PV, et ${other} seulement ${less}.`,
    shelters: (name, left) =>
      fr`${name} a ${left} PV : une carte du Boss peut le mettre K.O., et aucune ne frappe le Banc.`,
    opens: (name, attack) => `${name} pourra alors utiliser ${attack}.`,
  },
} satisfies typeof english;
