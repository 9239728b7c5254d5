import { at, range, sum } from "#shared/engine/list.ts";
import { PAIRS } from "../content/decks.ts";
import { tosses } from "../effects/forecast.ts";
import { afterBossTurn, afterPlayersTurn } from "../effects/marks.ts";
import { strengthOf } from "../options.ts";
import { cardAt } from "../pairs.ts";
import { freshIntent } from "../ploys.ts";
import type { View } from "../shapes.ts";
import type { Stand } from "../stands.ts";
import { pairPower } from "../teams.ts";
import { attackPhase } from "../turns.ts";
import { bestAttackValue, choicesOf, idleValue, type Outlook, WIN } from "./actions.ts";
import { counted } from "./onslaughts.ts";
import { type Health, outlookOf, pairsAfter, reach } from "./this-round.ts";

const KNOCK_OUT_COST = 900;
/** The attack that a pair gives up to cheer. */
const LOST_TURN = 100;
const HP_VALUE = 0.2;
/** What a Pokémon loses on its way from out of the Boss's reach to its last HP. */
const FRAILTY_COST = 300;
/** With fewer rounds than this to come after the two that are pictured, health counts for less. */
const LONG_FIGHT = 3;
/** The work grows with the square of the ways in which a pair's turn can go. */
const MOST_WAYS = 24;

/** HP count for more near a knock-out, and for nothing once the fight is about to end. */
function healthFor(view: View, pair: number): Health {
  const heaviest = Math.max(...strengthOf(view.options, view.level).damage);
  const powers = view.pairs.map(pairPower);
  const left = view.boss.hp - view.boss.damage - sum(powers.slice(pair));
  const rounds = left / Math.max(1, sum(powers)) - 1;
  const weight = Math.min(1, Math.max(0, rounds / LONG_FIGHT));
  const frailty = (hp: number): number => FRAILTY_COST / (1 + (hp * hp) / (heaviest * heaviest));
  return (hp, most) =>
    hp === 0 ? -KNOCK_OUT_COST : weight * ((hp - most) * HP_VALUE - frailty(hp) + frailty(most));
}

/** The pair's next turn, under the ploy that is announced for it. Nobody wins or loses there. */
function nextRound(view: View, pair: number): View {
  const { intent, level, boss } = view;
  return {
    ...view,
    phase: attackPhase(pair),
    boss: { hp: Infinity, damage: boss.damage, marks: [] },
    intent: intent && freshIntent(intent.next, intent.next, level),
    knockOuts: 0,
    cheers: [],
    doubled: null,
  };
}

/** What the pair can make of that turn, if it comes to it like this. */
function bestTurn(next: Outlook, { hp, active, marks }: Stand): number {
  const { view, pair } = next;
  const team = at(view.pairs, pair);
  const pokemon = team.pokemon.map(({ card }, slot) => {
    return { card, damage: cardAt(view, { pair, slot }).hp - at(hp, slot), status: "fit" as const };
  });
  const pairs = view.pairs.with(pair, { ...team, pokemon, active, marks });
  const outlook = { ...next, view: { ...view, pairs } };
  const value = Math.max(bestAttackValue(outlook, 0), bestAttackValue(outlook, 1));
  return value > -WIN ? value : idleValue(outlook);
}

function lookingAhead(view: View, pair: number, health: Health): Outlook["worth"] {
  const others = range(PAIRS).filter((each) => each !== pair);
  const next = outlookOf(nextRound(view, pair), pair, others, health);
  const known = new Map<string, number>();
  return ({ hp, active, marks }) => {
    if (hp.includes(0)) return next.worth({ hp, active, marks: [] }) - LOST_TURN;
    const lasting = afterBossTurn(afterPlayersTurn(marks));
    const key = `${hp[0]} ${hp[1]} ${active} ${lasting.length > 0 && JSON.stringify(lasting)}`;
    const value = known.get(key) ?? bestTurn(next, { hp, active, marks: lasting });
    known.set(key, value);
    return value;
  };
}

/** Counts the Boss's cards, gets ready for its next ploy, and sees the end of the fight coming. */
export function twoRounds(view: View, pair: number): Outlook {
  const health = healthFor(view, pair);
  const outlook = outlookOf(view, pair, pairsAfter(pair), health);
  const choices = [0, 1].flatMap((slot) => choicesOf(view, { pair, slot }));
  const ways = sum(choices.map(({ action }) => tosses(action.coins).length));
  const finishes = reach(view, pairsAfter(pair));
  return {
    ...outlook,
    threats: counted(view, pair),
    worth: ways > MOST_WAYS ? outlook.worth : lookingAhead(view, pair, health),
    bossFalls: (damage) => finishes(view.boss.hp - view.boss.damage - damage),
  };
}
