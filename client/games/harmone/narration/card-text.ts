import { at } from "#shared/engine/list.ts";
import {
  type Aura,
  type Card,
  type Effect,
  MOMENTS,
  type Moment,
  type Target,
} from "#shared/games/harmone/cards.ts";
import type { Language } from "#shared/protocol/commands.ts";

export type Trigger = Moment | "permanent";

export const TRIGGER_NAMES: Record<Language, Record<Trigger, string>> = {
  en: {
    placed: "When placed",
    attacks: "When it attacks",
    permanent: "Permanent",
    victory: "On Victory",
    eliminated: "When eliminated",
  },
  fr: {
    placed: "À la pose",
    attacks: "À l’attaque",
    permanent: "Permanent",
    victory: "En Victoire",
    eliminated: "À l’élimination",
  },
};

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
const count = (amount: number, noun: string): string => `${amount} ${noun}${amount > 1 ? "s" : ""}`;

interface Grammar {
  targets: Record<Target, string>;
  /** `who` is empty for an effect with no target. */
  effects: Record<Effect["do"], (amount: number, who: string) => string>;
  stats: Record<Aura["stat"], string>;
  /** `who` is the fighter whose card it is. */
  conditions: Record<NonNullable<Aura["while"]>, (who: string) => string>;
  /** Stands for that fighter where no other has been named. */
  pronoun: string;
  and: string;
  /** Added to `recover` on a fighter that is itself in the discards by then. */
  notItself: string;
  /** On a fighter's card, since its allies never include itself. */
  otherAllies: Partial<Record<Target, string>>;
  /** A bonus for someone else than the card itself. */
  grant(bonus: string, who: string): string;
}

const english: Grammar = {
  targets: {
    self: "this fighter",
    rival: "the foe on its square",
    allies: "each ally",
    foes: "each foe",
    laneAllies: "each ally in its lane",
    laneFoes: "each foe in its lane",
    leadAlly: "the foremost ally",
    leadFoe: "the foremost foe",
    chosenAlly: "an ally",
    chosenFoe: "a foe",
    attacker: "the attacker",
    defender: "the defender",
  },
  effects: {
    damage: (amount, who) => `deal ${amount} damage to ${who}`,
    heal: (amount, who) => `heal ${amount} damage from ${who}`,
    strengthen: (amount, who) => `${who} gains ${amount} ATK`,
    weaken: (amount, who) => `${who} loses ${amount} ATK`,
    toughen: (amount, who) => `${who} gains ${amount} HP`,
    rouse: (amount, who) => `${who} gains ${amount} ATK for this turn`,
    advance: (amount, who) => `advance ${who} ${count(amount, "square")}`,
    push: (amount, who) => `push ${who} back ${count(amount, "square")}`,
    stun: (_, who) => `stun ${who}`,
    recall: (_, who) => `return ${who} to its player’s hand`,
    eliminate: (_, who) => `eliminate ${who}`,
    draw: (amount) => `draw ${count(amount, "card")}`,
    discard: (amount) => `your opponent discards ${count(amount, "card")} at random`,
    recover: (amount) =>
      `take back the last ${amount > 1 ? `${amount} fighters` : "fighter"} in your discards`,
    hasten: (amount) => `gain ${count(amount, "action")}`,
    hinder: (amount) => `your opponent loses ${count(amount, "action")}`,
    parry: (amount) => `the attack deals ${amount} less damage`,
  },
  stats: { attack: "ATK", hp: "HP", armor: "Armour", thorns: "Thorns", charge: "Charge" },
  conditions: {
    wounded: (who) => `while ${who} is wounded`,
    home: (who) => `while ${who} is on your base`,
    away: (who) => `while ${who} is past the middle`,
    trailing: () => "while you have fewer Victory cards",
  },
  pronoun: "it",
  and: " and ",
  notItself: ", other than this one",
  otherAllies: {
    allies: "each other ally",
    laneAllies: "each other ally in its lane",
    chosenAlly: "another ally",
  },
  grant: (bonus, who) => `${who} has ${bonus}`,
};

const que = (who: string): string => (who === "il" ? "qu’il" : `que ${who}`);

const french: Grammar = {
  targets: {
    self: "ce combattant",
    rival: "l’ennemi sur sa case",
    allies: "chaque allié",
    foes: "chaque ennemi",
    laneAllies: "chaque allié de son chemin",
    laneFoes: "chaque ennemi de son chemin",
    leadAlly: "l’allié de tête",
    leadFoe: "l’ennemi de tête",
    chosenAlly: "un allié",
    chosenFoe: "un ennemi",
    attacker: "l’attaquant",
    defender: "l’allié attaqué",
  },
  effects: {
    damage: (amount, who) => `infligez ${count(amount, "dégât")} à ${who}`,
    heal: (amount, who) => `retirez ${count(amount, "dégât")} à ${who}`,
    strengthen: (amount, who) => `${who} gagne ${amount} ATT`,
    weaken: (amount, who) => `${who} perd ${amount} ATT`,
    toughen: (amount, who) => `${who} gagne ${amount} PV`,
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
    parry: (amount) => `l’attaque inflige ${count(amount, "dégât")} de moins`,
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

const GRAMMARS = { en: english, fr: french };
/** A card has one chosen target, which its later effects point back to. */
const THE_SAME = { en: "that fighter", fr: "cette cible" };

/** A figure stays on one line with what it counts. */
const sentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}.`.replace(/(?<=\d) /g, "\u00a0");

/** Neighbours that `together` accepts, in runs. */
function runsOf<Item>(items: readonly Item[], together: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && together(at(run, 0), item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** "Gains 1 ATK and 2 HP" reads better than two sentences. */
const isJointGain = (first: Effect, next: Effect): boolean =>
  first.do === "strengthen" && next.do === "toughen" && first.to === next.to;

const amountOf = (effect: Effect): number => ("amount" in effect ? effect.amount : 0);

function effectsText(effects: readonly Effect[], language: Language, moment?: Moment): string {
  const { effects: verbs, stats, and, notItself, otherAllies } = GRAMMARS[language];
  const onField = moment === "placed" || moment === "attacks";
  const targets = { ...GRAMMARS[language].targets, ...(onField ? otherAllies : {}) };
  const firstChoice = effects.findIndex((each) => "to" in each && each.to.startsWith("chosen"));
  const sentences = runsOf(effects, isJointGain).map((run) => {
    const effect = at(run, 0);
    const again =
      "to" in effect && effect.to.startsWith("chosen") && effects.indexOf(effect) > firstChoice;
    const who = again ? THE_SAME[language] : "to" in effect ? targets[effect.to] : "";
    const proviso = effect.do === "recover" && moment === "eliminated" ? notItself : "";
    const gains = run.slice(1).map((gain) => `${amountOf(gain)} ${stats.hp}`);
    return sentence([verbs[effect.do](amountOf(effect), who) + proviso, ...gains].join(and));
  });
  return sentences.join(" ");
}

/** Auras with one reach and one condition, as one sentence. */
function auraText(auras: readonly Aura[], language: Language): string {
  const aura = at(auras, 0);
  const { stats, and, conditions, pronoun, grant, otherAllies } = GRAMMARS[language];
  const targets = { ...GRAMMARS[language].targets, ...otherAllies };
  const bonus = auras.map(({ amount, stat }) => `${signed(amount)} ${stats[stat]}`).join(and);
  const given = aura.to === "self" ? bonus : grant(bonus, targets[aura.to]);
  const owner = aura.to === "self" ? pronoun : targets.self;
  return sentence(aura.while ? `${given} ${conditions[aura.while](owner)}` : given);
}

export interface Line {
  /** Null on a strategy. */
  trigger: Trigger | null;
  text: string;
}

/** A card's rules text, made from the data that the rules run. */
export function cardLines(card: Card, language: Language): Line[] {
  if (card.type === "strategy")
    return [{ trigger: null, text: effectsText(card.effects, language) }];
  const lines: Line[] = MOMENTS.flatMap((trigger) => {
    const effects = card[trigger];
    return effects ? [{ trigger, text: effectsText(effects, language, trigger) }] : [];
  });
  if (!card.permanent) return lines;
  const runs = runsOf(card.permanent, (a, b) => a.to === b.to && a.while === b.while);
  const text = runs.map((auras) => auraText(auras, language)).join(" ");
  return [{ trigger: "permanent", text }, ...lines];
}

export const KEYWORDS = {
  armor: {
    en: "Armour: attacks on it deal that much less.",
    fr: "Armure : les attaques qu’il subit infligent autant de moins.",
  },
  thorns: {
    en: "Thorns: whoever attacks it takes that much damage.",
    fr: "Épines : qui l’attaque subit autant de dégâts.",
  },
  charge: {
    en: "Charge: the attack that starts a fight deals that much more.",
    fr: "Charge : l’attaque qui engage un combat inflige autant de plus.",
  },
  stun: {
    en: "Stunned: it can neither move nor attack until its player’s turn ends.",
    fr: "Étourdi : il ne peut ni bouger ni attaquer avant la fin du tour de son joueur.",
  },
  advance: {
    en: "Advancing is free, goes over empty squares only, and never leaves a fight. A stunned fighter stays put.",
    fr: "Avancer par un effet est gratuit, sur des cases vides seulement, et jamais hors d’un combat. Un combattant étourdi reste sur place.",
  },
  push: {
    en: "A pushed fighter leaves its fight, and stops short of any square that is taken.",
    fr: "Un combattant qui recule quitte son combat et s’arrête devant une case occupée.",
  },
};

/** What the keywords on a card mean. */
export function reminders(card: Card, language: Language): string[] {
  const effects =
    card.type === "strategy" ? card.effects : MOMENTS.flatMap((key) => card[key] ?? []);
  const auras = card.type === "fighter" ? (card.permanent ?? []) : [];
  const used: string[] = [...effects.map((effect) => effect.do), ...auras.map(({ stat }) => stat)];
  return Object.entries(KEYWORDS).flatMap(([key, text]) =>
    used.includes(key) ? [text[language]] : [],
  );
}
