import { at } from "#shared/engine/list.ts";
import {
  type Aura,
  type Card,
  type Effect,
  MOMENTS,
  type Moment,
} from "#shared/games/harmone/cards.ts";
import { grammarWords } from "../words/grammar.ts";

export type Trigger = Moment | "permanent";

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const grammar = grammarWords.of("cardText");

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

function effectsText(effects: readonly Effect[], moment?: Moment): string {
  const { effects: verbs, stats, and, notItself, otherAllies } = grammar.value;
  const onField = moment === "placed" || moment === "attacks";
  const targets = { ...grammar.value.targets, ...(onField ? otherAllies : {}) };
  const firstChoice = effects.findIndex((each) => "to" in each && each.to.startsWith("chosen"));
  const sentences = runsOf(effects, isJointGain).map((run) => {
    const effect = at(run, 0);
    const again =
      "to" in effect && effect.to.startsWith("chosen") && effects.indexOf(effect) > firstChoice;
    const who = again ? grammar.value.theSame : "to" in effect ? targets[effect.to] : "";
    const proviso = effect.do === "recover" && moment === "eliminated" ? notItself : "";
    const gains = run.slice(1).map((gain) => `${amountOf(gain)} ${stats.hp}`);
    return sentence([verbs[effect.do](amountOf(effect), who) + proviso, ...gains].join(and));
  });
  return sentences.join(" ");
}

/** Auras with one reach and one condition, as one sentence. */
function auraText(auras: readonly Aura[]): string {
  const aura = at(auras, 0);
  const { stats, and, conditions, pronoun, grant, otherAllies } = grammar.value;
  const targets = { ...grammar.value.targets, ...otherAllies };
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
export function cardLines(card: Card): Line[] {
  if (card.type === "strategy") return [{ trigger: null, text: effectsText(card.effects) }];
  const lines: Line[] = MOMENTS.flatMap((trigger) => {
    const effects = card[trigger];
    return effects ? [{ trigger, text: effectsText(effects, trigger) }] : [];
  });
  if (!card.permanent) return lines;
  const runs = runsOf(card.permanent, (a, b) => a.to === b.to && a.while === b.while);
  const text = runs.map((auras) => auraText(auras)).join(" ");
  return [{ trigger: "permanent", text }, ...lines];
}

/** What the keywords on a card mean. */
export function reminders(card: Card): string[] {
  const effects =
    card.type === "strategy" ? card.effects : MOMENTS.flatMap((key) => card[key] ?? []);
  const auras = card.type === "fighter" ? (card.permanent ?? []) : [];
  const used: string[] = [...effects.map((effect) => effect.do), ...auras.map(({ stat }) => stat)];
  return Object.entries(grammar.value.keywords).flatMap(([key, text]) =>
    used.includes(key) ? [text] : [],
  );
}
