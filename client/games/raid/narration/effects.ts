import {
  type Action,
  type Label,
  type PokemonType,
  TYPES,
} from "#shared/games/raid/effects/card.ts";
import type {
  Coins,
  Condition,
  Count,
  Effect,
  Passive,
} from "#shared/games/raid/effects/effect.ts";
import type { Forecast } from "#shared/games/raid/effects/forecast.ts";
import type { Mark } from "#shared/games/raid/effects/marks.ts";

type Language = "fr" | "en";
type Patient = Extract<Effect, { kind: "heal" }>["who"];

interface Phrases {
  types: Record<PokemonType, string>;
  coins(coins: Coins): string;
  conditions: Record<Exclude<Condition, number>, string>;
  exactly(heads: number): string;
  counts: Record<Count, string>;
  patients: Record<Patient, string>;
  /** `alone` is true when no printed damage is added to. */
  effect(effect: Effect, patient: string, alone: boolean): string;
  passive(passive: Passive): string;
  mark(mark: Mark): string;
  from: Record<"active" | "bench" | "anywhere", string>;
  once(kind: string): string;
  range(min: number, max: number | null, mean: number): string;
}

const en: Phrases = {
  types: {
    grass: "Grass",
    fire: "Fire",
    water: "Water",
    lightning: "Lightning",
    psychic: "Psychic",
    fighting: "Fighting",
    darkness: "Darkness",
    metal: "Metal",
    fairy: "Fairy",
    dragon: "Dragon",
    colorless: "Colorless",
  },
  coins(coins) {
    if (coins === "untilTails") return "flip a coin until tails";
    return coins === 1 ? "flip a coin" : `flip ${coins} coins`;
  },
  conditions: {
    heads: "on heads",
    tails: "on tails",
    allHeads: "if all are heads",
    allTails: "if all are tails",
    hurt: "if it is hurt",
    unhurt: "if it is unhurt",
    partnerHurt: "if its partner is hurt",
    bossHurt: "if the Boss is hurt",
    bossUnhurt: "if the Boss is unhurt",
    stayed: "unless it has just left the Bench",
    cameIn: "if it has just left the Bench",
    chosen: "if you choose",
  },
  exactly: (heads) => `on exactly ${heads} heads`,
  counts: {
    heads: "for each heads",
    tails: "for each tails",
    ownCounters: "for every 10 damage on it",
    partnerCounters: "for every 10 damage on its partner",
    bossCounters: "for every 10 damage on the Boss",
    partner: "if its partner stands",
  },
  patients: {
    self: "itself",
    partner: "its partner",
    both: "both your Pokémon",
    active: "your Active Pokémon",
    neediest: "your more damaged Pokémon",
  },
  effect(effect, patient, alone) {
    switch (effect.kind) {
      case "damage":
        if (effect.amount < 0) return `${-effect.amount} less damage`;
        return alone ? `${effect.amount} damage` : `${effect.amount} more damage`;
      case "fail":
        return "the attack does nothing";
      case "recoil":
        return `${effect.amount} damage to itself`;
      case "benchDamage":
        return `${effect.amount} damage to your Bench`;
      case "heal":
        if (effect.amount === "all") return `heals ${patient} fully`;
        return `heals ${patient} by ${effect.amount === "dealt" ? "the damage done" : effect.amount}`;
      case "guard":
        return `takes ${effect.amount} less in the Boss’s next turn`;
      case "shield":
        return "takes no damage in the Boss’s next turn";
      case "weaken":
        return `the Boss does ${effect.amount} less in its next turn`;
      case "charge":
        return `${effect.attack === undefined ? "" : `attack ${effect.attack + 1} `}does ${effect.amount} more next turn`;
      case "rest":
        return effect.what === "all" ? "cannot attack next turn" : "cannot be used next turn";
      case "switch":
        return "swaps places with its partner";
    }
  },
  passive(passive) {
    const team = "team" in passive && passive.team;
    switch (passive.kind) {
      case "armour":
        return `${team ? "both your Pokémon take" : "takes"} ${passive.amount} less from the Boss`;
      case "boost":
        return `${team ? "both your Pokémon do" : "does"} ${passive.amount} more damage`;
      case "thorns":
        return `does ${passive.amount} to the Boss whenever the Boss hurts it`;
      case "dodge":
        return "flips a coin when attacked, and takes no damage on heads";
      case "sturdy":
        return "if unhurt, survives any hit with 10 HP";
    }
  },
  mark(mark) {
    switch (mark.kind) {
      case "guard":
        return `Guard ${mark.amount}`;
      case "shield":
        return "Shielded";
      case "weaken":
        return `Weakened by ${mark.amount}`;
      case "charge":
        return `Charged +${mark.amount}`;
      case "rest":
        return mark.attack === null ? "Resting" : "One attack resting";
    }
  },
  from: {
    active: "once a turn, while Active",
    bench: "once a turn, from the Bench",
    anywhere: "once a turn",
  },
  once: (kind) => `one ${kind} a game for each pair`,
  range: (min, max, mean) =>
    `${max === null ? `${min} or more` : `${min} to ${max}`}, ${mean} on average`,
};

const fr: Phrases = {
  types: {
    grass: "Plante",
    fire: "Feu",
    water: "Eau",
    lightning: "Électrique",
    psychic: "Psy",
    fighting: "Combat",
    darkness: "Obscurité",
    metal: "Métal",
    fairy: "Fée",
    dragon: "Dragon",
    colorless: "Incolore",
  },
  coins(coins) {
    if (coins === "untilTails") return "lancez une pièce jusqu’à obtenir pile";
    return coins === 1 ? "lancez une pièce" : `lancez ${coins} pièces`;
  },
  conditions: {
    heads: "sur face",
    tails: "sur pile",
    allHeads: "si tout est face",
    allTails: "si tout est pile",
    hurt: "s’il est blessé",
    unhurt: "s’il est indemne",
    partnerHurt: "si son partenaire est blessé",
    bossHurt: "si le Boss est blessé",
    bossUnhurt: "si le Boss est indemne",
    stayed: "sauf s’il vient de quitter le Banc",
    cameIn: "s’il vient de quitter le Banc",
    chosen: "si vous le voulez",
  },
  exactly: (heads) => `avec exactement ${heads} fois face`,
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
        return "l’attaque ne fait rien";
      case "recoil":
        return `s’inflige ${effect.amount} dégâts`;
      case "benchDamage":
        return `${effect.amount} dégâts à votre Banc`;
      case "heal":
        if (effect.amount === "all") return `soigne entièrement ${patient}`;
        if (effect.amount === "dealt") return `soigne ${patient} d’autant que les dégâts infligés`;
        return `soigne ${patient} de ${effect.amount}`;
      case "guard":
        return `subit ${effect.amount} de moins au prochain tour du Boss`;
      case "shield":
        return "ne subit rien au prochain tour du Boss";
      case "weaken":
        return `le Boss inflige ${effect.amount} de moins à son prochain tour`;
      case "charge":
        return `${effect.attack === undefined ? "" : `l’attaque ${effect.attack + 1} `}inflige ${effect.amount} de plus au prochain tour`;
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
        return "s’il est indemne, survit à n’importe quel coup avec 10 PV";
    }
  },
  mark(mark) {
    switch (mark.kind) {
      case "guard":
        return `Garde ${mark.amount}`;
      case "shield":
        return "À l’abri";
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

const PHRASES: Record<Language, Phrases> = { fr, en };

export function labelText(label: Label, language: Language): string {
  return typeof label === "string" ? label : label[language];
}

export function typeName(type: PokemonType, language: Language): string {
  return PHRASES[language].types[type];
}

/** Where a card prints a type's symbol, the database's French texts have its English name. */
export function printedText(text: string): string {
  if (!/Énergie|dégâts|\bvo(?:tre|s)\b/.test(text)) return text;
  return text.replace(/\b[A-Z][a-z]+\b/g, (word) => {
    const type = TYPES.find((each) => en.types[each] === word);
    return type ? fr.types[type] : word;
  });
}

export function markText(mark: Mark, language: Language): string {
  return PHRASES[language].mark(mark);
}

/** "90", or "30 to 60, 45 on average". */
export function forecastText({ min, max, mean }: Forecast, language: Language): string {
  return min === max ? String(min) : PHRASES[language].range(min, max, Math.round(mean));
}

function effectText(effect: Effect, phrases: Phrases, alone: boolean): string {
  const patient = effect.kind === "heal" ? phrases.patients[effect.who] : "";
  const per = "per" in effect && effect.per ? ` ${phrases.counts[effect.per]}` : "";
  const body = phrases.effect(effect, patient, alone) + per;
  const { when } = effect;
  if (when === undefined) return body;
  return `${typeof when === "number" ? phrases.exactly(when) : phrases.conditions[when]}, ${body}`;
}

/** What the game will do for an attack or an ability, made from the data that it runs. */
export function actionText(action: Action, language: Language): string {
  const phrases = PHRASES[language];
  const isAttack = "damage" in action;
  const alone = !isAttack || (action.base ?? action.damage) === 0;
  const sentences: string[] = [];
  if (!isAttack && action.passive) sentences.push(phrases.passive(action.passive));
  if (!isAttack && action.effects.length > 0)
    sentences.push(phrases.from[action.from ?? "anywhere"]);
  if (action.coins) sentences.push(phrases.coins(action.coins));
  sentences.push(...action.effects.map((effect) => effectText(effect, phrases, alone)));
  if (action.once) sentences.push(phrases.once(action.once.toUpperCase()));
  return sentences.map((each) => `${each.charAt(0).toUpperCase()}${each.slice(1)}.`).join(" ");
}
