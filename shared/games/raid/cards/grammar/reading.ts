import {
  CONDITIONS,
  type Coins,
  type Condition,
  type Effect,
  type Passive,
} from "../../effects/effect.ts";
import { isAmbiguous, type Said } from "./ambiguity.ts";
import { type CardContext, meaning, passiveOf } from "./effects.ts";
import type { Frame } from "./phrasebook.ts";
import { type PrintedClause, parseText, type Sentence } from "./sentence.ts";
import { Wording } from "./wording.ts";

/** What a whole text comes to. */
export interface Reading {
  effects: Effect[];
  coins?: Coins;
  base?: 0;
  from?: "active" | "bench";
  passive?: Passive;
  /** The sentences and clauses that cannot apply, as printed. */
  ignored: string[];
  /** Some of the text does apply. */
  applies: boolean;
}

export interface Context extends CardContext {
  cardName: string;
  kind: "attack" | "ability";
}

const COIN_CONDITIONS: readonly Frame[] = ["heads", "tails", "allHeads", "allTails", "twoTails"];
const OPPOSITES = new Map<Frame, Condition>([
  ["heads", "allTails"],
  ["tails", "allHeads"],
  ["allHeads", "tails"],
  ["allTails", "heads"],
  ["hurt", "unhurt"],
  ["unhurt", "hurt"],
  ["bossHurt", "bossUnhurt"],
  ["cameIn", "stayed"],
]);

function isCondition(frame: Frame): frame is Condition {
  return typeof frame === "number" || (CONDITIONS as readonly Frame[]).includes(frame);
}

function restsOnCoin(when: Frame | undefined, per?: string): boolean {
  if (per === "heads" || per === "tails") return true;
  return typeof when === "number" || (when !== undefined && COIN_CONDITIONS.includes(when));
}

/** Reads sentences in order. Each method answers false when the text needs a person. */
class Reader {
  readonly reading: Reading = { effects: [], ignored: [], applies: false };
  readonly #context: Context;
  /** What became of the sentence before: ignored, or done under this condition. */
  #previous: "ignored" | Condition | undefined;
  /** The sentence before had a condition, whether or not it was ignored. */
  #afterCondition = false;
  /** The flip, with the place that its sentence takes among the ignored if nothing uses it. */
  #flip: { coins: Coins; printed: string; place: number; struck: boolean } | "ignored" | undefined;
  /** An ability is used by a move, or can never be set off at all. */
  #ability: "used" | "barred" | undefined;
  readonly #said: Said = { restates: false, misses: false };

  constructor(context: Context) {
    this.#context = context;
  }

  sentence(sentence: Sentence, isFirst: boolean): boolean {
    const understood = this.#read(sentence, isFirst);
    this.#afterCondition =
      sentence.parse?.frames.some((frame) => frame === "absent" || isCondition(frame)) ?? false;
    return understood;
  }

  #read(sentence: Sentence, isFirst: boolean): boolean {
    const { parse } = sentence;
    if (this.#ability === "barred") return this.#ignore(sentence);
    if (!parse) return false;
    const { frames, clauses } = parse;
    const gated = frames.includes("absent") || clauses.some(({ verb }) => verb === "cost");
    if (gated && isFirst && this.#context.kind === "ability") this.#ability = "barred";
    if (frames.includes("once")) this.#ability ??= "used";
    if (gated || this.#cannotApply(frames, clauses)) return this.#ignore(sentence);

    const own = this.#ownFrames(frames);
    if (!own) return false;
    const isPassive = this.#context.kind === "ability" && this.#ability !== "used";
    if (isPassive) return this.#passive(own, clauses);
    const [given, ...others] = own;
    if (others.length > 0 || (given !== undefined && !isCondition(given))) return false;
    const asks = clauses.some(({ optional }) => optional) && !frames.includes("once");
    if (asks && given !== undefined) return false;
    const when = asks ? "chosen" : given;
    this.#previous = when;
    return clauses.every((clause) => this.#clause(clause, when));
  }

  /** A coin that decides nothing in a raid is not flipped. */
  finish(): Reading | null {
    const { reading } = this;
    if (isAmbiguous(reading.effects, this.#said)) return null;
    const flip = this.#flip;
    if (typeof flip !== "object" || reading.passive) return reading;
    const used = reading.effects.some((each) =>
      restsOnCoin(each.when, "per" in each ? each.per : undefined),
    );
    if (used) reading.coins = flip.coins;
    else reading.ignored.splice(flip.place, 0, flip.printed);
    return reading;
  }

  #ignore({ printed, mentionsCoin }: Sentence): true {
    this.reading.ignored.push(printed);
    this.#previous = "ignored";
    if (mentionsCoin) this.#flip ??= "ignored";
    return true;
  }

  #isVoid({ verb, per, base = this.#context.damage }: PrintedClause): boolean {
    if (verb === "absent") return true;
    if (verb === "rider") return this.#previous === "ignored" && !this.reading.applies;
    const uncounted = per === "absent" || (this.#flip === "ignored" && restsOnCoin(undefined, per));
    return uncounted && base === this.#context.damage;
  }

  #cannotApply(frames: Frame[], clauses: PrintedClause[]): boolean {
    if (clauses.length > 0 && clauses.every((clause) => this.#isVoid(clause))) return true;
    // In "you may discard a card and do 30 more", the card is the price.
    if (clauses[0]?.optional && this.#isVoid(clauses[0])) return true;
    if (this.#flip === "ignored" && frames.some((frame) => restsOnCoin(frame))) return true;
    if (this.#previous !== "ignored") return false;
    const leavesPrinted = ({ verb, amount, target, per }: PrintedClause): boolean =>
      verb === "fail" || (verb === "hit" && amount === this.#context.damage && !target && !per);
    return frames.includes("did") || (frames.includes("didNot") && clauses.every(leavesPrinted));
  }

  /** The frames that are left once those that look back or place an ability are settled. */
  #ownFrames(frames: Frame[]): Frame[] | null {
    const previous = this.#previous;
    const own = new Set<Frame>();
    for (const frame of frames) {
      if (frame === "did") {
        if (previous !== undefined && previous !== "ignored") own.add(previous);
      } else if (frame === "didNot") {
        const opposite =
          previous === undefined || previous === "ignored" ? undefined : OPPOSITES.get(previous);
        own.add(opposite ?? "unknown");
      } else if (frame === "then") {
        // After "if heads, …", it is not clear whether "then" is under the same condition.
        if (previous === "ignored" ? this.#afterCondition : previous !== undefined) return null;
      } else if (this.#ability === "used" && (frame === "active" || frame === "benched")) {
        this.reading.from = frame === "active" ? "active" : "bench";
      } else if (typeof this.#flip === "object" && frame === this.#flip.coins) {
        own.add("allHeads");
      } else if (frame === "twoTails") {
        own.add(this.#twoTails());
      } else if (frame !== "always" && frame !== "once") {
        own.add(frame);
      }
    }
    return [...own];
  }

  #twoTails(): Frame {
    const coins = typeof this.#flip === "object" ? this.#flip.coins : 0;
    if (coins === "untilTails" || coins < 2) return "unknown";
    return coins === 2 ? "allTails" : coins - 2;
  }

  #passive(frames: Frame[], [clause, ...others]: PrintedClause[]): boolean {
    if (!clause || others.length > 0 || this.reading.passive) return false;
    const under = frames.join(" ");
    if (under === "struck" && clause.verb === "flip") return this.#flips(clause, true);
    const flip = this.#flip;
    let passive = passiveOf(clause, frames);
    if (typeof flip === "object") {
      const dodges =
        flip.struck && flip.coins === 1 && under === "heads" && clause.verb === "avert";
      passive = dodges ? { kind: "dodge" } : null;
    }
    if (!passive) return false;
    this.reading.passive = passive;
    this.reading.applies = true;
    return true;
  }

  #flips({ verb, amount, per, timing, printed }: PrintedClause, struck: boolean): boolean {
    if (this.#flip || per || timing) return false;
    const coins = verb === "flip" ? amount : "untilTails";
    this.#flip = { coins, printed, place: this.reading.ignored.length, struck };
    return true;
  }

  #isDoubtful(
    { verb, per, timing, target, also }: PrintedClause,
    when: Condition | undefined,
  ): boolean {
    // No card adds damage for nothing: its condition lies in words that were not linked to it.
    if (verb === "more" && when === undefined && !per) return true;
    // After "does 30 to that Pokémon", "does 50" may replace the 30 or add to it.
    const restates =
      verb === "instead" ||
      (verb === "hit" && !also && !timing && target !== "SELF" && target !== "BENCH");
    return (
      restates &&
      this.reading.effects.some((each) => each.kind === "damage" && each.when === undefined)
    );
  }

  #clause(clause: PrintedClause, when: Condition | undefined): boolean {
    const { reading } = this;
    if (this.#isVoid(clause)) {
      reading.ignored.push(clause.printed);
      return true;
    }
    if (clause.verb === "flip" || clause.verb === "flipUntilTails") {
      return when === undefined && this.#flips(clause, false);
    }
    if (clause.per === "absent") return false;
    if (restsOnCoin(when, clause.per) && typeof this.#flip !== "object") return false;
    if (this.#isDoubtful(clause, when)) return false;
    const read = meaning(clause, when, this.#context);
    if (!read) return false;
    reading.effects.push(...read.effects);
    this.#said.restates ||= read.restates ?? false;
    this.#said.misses ||= clause.verb === "miss";
    if (read.replacesDamage) reading.base = 0;
    reading.applies ||= clause.verb !== "choose" && clause.verb !== "use";
    return true;
  }
}

/** Reads an attack's or an ability's text, in French or English. Null if a person must. */
export function readText(text: string, context: Context): Reading | null {
  const wording = new Wording(text, context.cardName);
  const attacks = context.attacks.map((name) => wording.symbols(name));
  const reader = new Reader({ ...context, attacks });
  const understood = parseText(text, wording).every((sentence, index) =>
    reader.sentence(sentence, index === 0),
  );
  return understood ? reader.finish() : null;
}
