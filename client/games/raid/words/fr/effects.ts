import { fr } from "#client/ui/typography.ts";
import { FRENCH_TYPES } from "../../narration/printed-text.ts";
import type english from "../en/effects.ts";
import type { Phrases } from "../en/effects.ts";

const phrases: Phrases = {
  types: FRENCH_TYPES,
  coins(coins) {
    if (coins === "untilTails") return fr`lancez une pièce jusqu'à obtenir pile`;
    return coins === 1 ? "lancez une pièce" : `lancez ${coins} pièces`;
  },
  conditions: {
    heads: "sur face",
    tails: "sur pile",
    allHeads: "si tout est face",
    allTails: "si tout est pile",
    hurt: "s'il est blessé",
    unhurt: "s'il est indemne",
    partnerHurt: "si son partenaire est blessé",
    bossHurt: "si le Boss est blessé",
    bossUnhurt: "si le Boss est indemne",
    stayed: "sauf s'il vient de quitter le Banc",
    cameIn: "s'il vient de quitter le Banc",
    chosen: "si vous le voulez",
  },
  exactly: (heads) => `avec exactement ${heads} fois face`,
  provided: (condition, effects) => `${condition}, ${effects}`,
  counts: {
    heads: "par côté face",
    tails: "par côté pile",
    ownCounters: "par tranche de 10 dégâts sur lui",
    partnerCounters: "par tranche de 10 dégâts sur son partenaire",
    bossCounters: "par tranche de 10 dégâts sur le Boss",
    partner: "si son partenaire est debout",
  },
  patients: {
    self: "ce Pokémon",
    partner: "son partenaire",
    both: "vos deux Pokémon",
    active: "votre Pokémon Actif",
    neediest: "votre Pokémon le plus blessé",
  },
  effect(effect, patient, alone) {
    switch (effect.kind) {
      case "damage":
        if (effect.amount < 0) return `${-effect.amount} dégâts de moins`;
        return alone ? `${effect.amount} dégâts` : `${effect.amount} dégâts de plus`;
      case "fail":
        return fr`l'attaque ne fait rien`;
      case "recoil":
        return fr`s'inflige ${effect.amount} dégâts`;
      case "benchDamage":
        return `${effect.amount} dégâts à votre Banc`;
      case "heal":
        if (effect.amount === "all") return `soigne entièrement ${patient}`;
        if (effect.amount === "dealt")
          return fr`soigne ${patient} d'autant que les dégâts infligés`;
        return `soigne ${patient} de ${effect.amount}`;
      case "guard":
        return `subit ${effect.amount} de moins au prochain tour du Boss`;
      case "shield":
        return "ne subit rien au prochain tour du Boss";
      case "weaken":
        return `le Boss inflige ${effect.amount} de moins à son prochain tour`;
      case "charge":
        return `${effect.attack === undefined ? "" : fr`l'attaque ${effect.attack + 1} `}inflige ${effect.amount} de plus au prochain tour`;
      case "rest":
        return `${effect.what === "all" ? "ne peut pas attaquer" : "inutilisable"} au prochain tour`;
      case "switch":
        return "échange sa place avec son partenaire";
    }
  },
  passive(passive) {
    const team = "team" in passive && passive.team;
    switch (passive.kind) {
      case "armour":
        return `${team ? "vos deux Pokémon subissent" : "subit"} ${passive.amount} dégâts de moins`;
      case "boost":
        return `${team ? "vos deux Pokémon infligent" : "inflige"} ${passive.amount} dégâts de plus`;
      case "thorns":
        return `inflige ${passive.amount} au Boss chaque fois que celui-ci le blesse`;
      case "dodge":
        return "lance une pièce quand il est attaqué, et ne subit rien sur face";
      case "sturdy":
        return fr`s'il est indemne, survit à n'importe quel coup avec 10 PV`;
    }
  },
  mark(mark) {
    switch (mark.kind) {
      case "guard":
        return `Garde ${mark.amount}`;
      case "shield":
        return fr`À l'abri`;
      case "weaken":
        return `Affaibli de ${mark.amount}`;
      case "charge":
        return `Chargé +${mark.amount}`;
      case "rest":
        return mark.attack === null ? "Au repos" : "Une attaque au repos";
    }
  },
  from: {
    active: "une fois par tour, sur le Poste Actif",
    bench: "une fois par tour, depuis le Banc",
    anywhere: "une fois par tour",
  },
  once: (kind) => `un seul ${kind} par partie et par duo`,
  range: (min, max, mean) =>
    `${max === null ? `${min} ou plus` : `${min} à ${max}`}, ${mean} en moyenne`,
};

export default {
  effects: phrases,
} satisfies typeof english;
