import { fr } from "#client/ui/typography.ts";
import type english from "../en/ploys.ts";

export default {
  ploys: {
    aim: {
      name: "Dans le viseur",
      text: ({ damage, pair }) =>
        fr`Il infligera ${damage} au Pokémon Actif ${pair?.owner ?? fr`d'un duo`}.`,
      answer: "Protégez-vous, ou faites entrer le plus solide.",
    },
    sweep: {
      name: "Balayage",
      text: ({ damage }) => `Il infligera ${damage} à chaque Pokémon Actif.`,
      answer: "Mettez les blessés à l'abri sur le Banc.",
    },
    lowBlow: {
      name: "Coup en douce",
      text: ({ damage }) => `Il infligera ${damage} à chaque Pokémon de Banc.`,
      answer: "Le Banc n'est plus un abri : soignez qui s'y trouve, ou faites-le entrer.",
    },
    windUp: {
      name: "Grand élan",
      text: ({ damage, limit }) => `Infligez ${limit} ce tour-ci, ou chaque Actif subit ${damage}.`,
      answer: "Frappez fort, tous ensemble. Une charge faite au tour d'avant aide bien.",
    },
    spikes: {
      name: "Épines",
      text: ({ damage, limit }) =>
        fr`Une attaque de ${limit} ou plus coûte ${damage} PV à son Pokémon.`,
      answer: "Prenez une attaque plus faible, sauf si votre Pokémon a des PV en trop.",
    },
    shell: {
      name: "Cocon",
      text: ({ limit }) => fr`Aucune attaque n'inflige plus de ${limit} ce tour-ci.`,
      answer: "Les grosses attaques sont perdues : soignez, protégez ou chargez.",
    },
    quicksand: {
      name: "Sables mouvants",
      text: ({ damage }) => fr`Un Pokémon qui attaque sans venir d'entrer perd ${damage} PV.`,
      answer: "Battez en retraite, puis attaquez avec celui qui entre.",
    },
    eclipse: {
      name: "Éclipse",
      text: ({ damage }) =>
        fr`Il infligera ${damage} à chaque Actif qui a plus de PV que son partenaire.`,
      answer: "Finissez le tour avec le plus faible devant.",
    },
    doze: {
      name: "Roupillon",
      text: () => fr`Il n'attaquera pas ce tour-ci.`,
      answer: "Même un blessé ne risque rien : prenez votre plus grosse attaque.",
    },
  },
} satisfies typeof english;
