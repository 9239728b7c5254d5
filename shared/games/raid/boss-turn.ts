import { drawOrReshuffle } from "#shared/engine/deck.ts";
import { at } from "#shared/engine/list.ts";
import { type BossCard, bossCard } from "./content/decks.ts";
import { damageBoss, ending, hurt } from "./damage.ts";
import type { Card } from "./effects/card.ts";
import { type Mark, markTotal } from "./effects/marks.ts";
import { afterWeakness, hasPassive, passiveTotal } from "./effects/passives.ts";
import { bossOf, strengthOf } from "./options.ts";
import { activeSpot, cardAt, isFit, marksOn, partnerCard, pokemonAt } from "./pairs.ts";
import { type Blow, ployRule } from "./ploys.ts";
import type { PublicState, RaidStep, Spot, State } from "./shapes.ts";

/** The most cards that the Boss plays this round. */
export function cardLimit(fight: PublicState): number {
  if (ployRule(fight).idle) return 0;
  return fight.cheers.includes("calm") ? 1 : strengthOf(fight.options, fight.level).cards;
}

/** Whether people draw the Boss's cards, one move each, rather than the game. */
export function drawsByHand({ options, mode }: PublicState): boolean {
  return options.bossSeat || options.hosted || mode === "light";
}

/** What one of the Boss's attacks would do to a Pokémon that bears these marks. */
export function damageTaken(
  fight: PublicState,
  spot: Spot,
  attack: number,
  marks: readonly Mark[] = marksOn(fight, spot),
): number {
  const { options } = fight;
  if (marks.some(({ kind }) => kind === "shield")) return 0;
  const card = cardAt(fight, spot);
  const printed = at(strengthOf(options, fight.level).damage, attack);
  const dealt = printed - markTotal(fight.boss.marks, "weaken");
  const typed = options.weakness ? afterWeakness(dealt, bossOf(options).type, card) : dealt;
  const armour = passiveTotal("armour", card, partnerCard(fight, spot));
  return Math.max(0, typed - armour - markTotal(marks, "guard"));
}

export const LAST_HP = 10;

/** Whether a Pokémon with so many HP left survives any hit, with its last HP. */
export function holdsOn(card: Card, left: number): boolean {
  return left === card.hp && hasPassive(card, "sturdy");
}

function dodges(step: RaidStep): boolean {
  const heads = step.chance.coin();
  step.emit({ type: "flipped", sides: [heads] });
  return heads;
}

function strike(state: State, spot: Spot, attack: number, step: RaidStep): void {
  const card = cardAt(state, spot);
  const damage = damageTaken(state, spot, attack);
  if (damage === 0 || (hasPassive(card, "dodge") && dodges(step))) {
    step.emit({ type: "withstood", ...spot, by: damage === 0 ? "protection" : "dodge" });
    return;
  }
  const left = card.hp - pokemonAt(state, spot).damage;
  const survives = damage >= left && holdsOn(card, left);
  hurt(state, spot, survives ? left - LAST_HP : damage, step);
  if (survives) step.emit({ type: "withstood", ...spot, by: "sturdy" });
  damageBoss(state, passiveTotal("thorns", card, null), [], step);
}

/** The ploy's blows come before the cards. */
export function beginBossTurn(state: State, blows: Blow[], step: RaidStep): void {
  const idle = cardLimit(state) === 0;
  state.phase = { name: "boss", done: idle };
  step.emit({ type: "bossTurn" });
  if (state.intent && (idle || blows.length > 0)) {
    step.emit({ type: "unleashed", ploy: state.intent.now.kind });
  }
  for (const { attack, ...spot } of blows) {
    if (!ending(state)) strike(state, spot, attack, step);
  }
}

/** Draws until a card is aimed at a Pokémon that stands. */
function drawPlayable(state: State, step: RaidStep): string {
  for (;;) {
    if (state.bossDeck.pile.length === 0) step.emit({ type: "reshuffled", deck: "boss" });
    const id = drawOrReshuffle(state.bossDeck, step);
    if (id === null) throw new RangeError("The Boss has no card left");
    const card = bossCard(id);
    if (isFit(state, activeSpot(state, card.pair))) return id;
    state.bossDeck.discards.push(id);
    step.emit({ type: "replaced", ...card, id });
  }
}

/** Whether the Boss's turn is over once this card lies on the mat. */
export function stopsAfter(fight: PublicState, { again }: BossCard): boolean {
  return !again || fight.played.length >= cardLimit(fight);
}

export function playBossCard(state: State, step: RaidStep): void {
  const id = drawPlayable(state, step);
  const card = bossCard(id);
  state.played.push(id);
  const damage = at(strengthOf(state.options, state.level).damage, card.attack);
  step.emit({ type: "bossAttacked", ...card, id, damage });
  if (state.mode === "full") strike(state, activeSpot(state, card.pair), card.attack, step);
  state.phase = { name: "boss", done: stopsAfter(state, card) };
}
