import type { Chance } from "#shared/engine/chance.ts";
import { at, best } from "#shared/engine/list.ts";
import { abilitySituation, attackSituation, whyNoAttack } from "../attacks.ts";
import type { Move, MoveOf } from "../move.ts";
import { activeSpot, cardAt, pokemonAt } from "../pairs.ts";
import type { Spot, View } from "../shapes.ts";
import { pairPower, powerOf, teamTotal } from "../teams.ts";
import { actionValue, bestAttackValue, idleValue, type Outlook, WIN } from "./actions.ts";

type Foresight = (view: View, pair: number) => Outlook;

/** An ability that helps comes before the attack, which would end the turn. */
function abilityValue(outlook: Outlook, move: MoveOf<"ability">): number {
  const { view, pair } = outlook;
  const spot = { pair, slot: move.slot };
  const ability = at(cardAt(view, spot).abilities, move.ability);
  const situation = abilitySituation(view, spot, move.chosen ?? false);
  return actionValue(outlook, spot, ability, situation) > idleValue(outlook) ? 2 * WIN : -2 * WIN;
}

function turnValue(outlook: Outlook, move: Move): number {
  const { view, pair } = outlook;
  const spot = activeSpot(view, pair);
  switch (move.type) {
    case "attack": {
      const situation = attackSituation(view, spot, move.attack, move.chosen ?? false);
      return actionValue(outlook, spot, at(cardAt(view, spot).attacks, move.attack), situation);
    }
    case "retreat":
      return bestAttackValue(outlook, 1 - spot.slot) - 1;
    case "ability":
      return abilityValue(outlook, move);
    default:
      return move.type === "pass" ? idleValue(outlook) : -3 * WIN;
  }
}

function aimValue(view: View, spot: Spot, cheer: "double" | "healOne"): number {
  if (cheer === "healOne") return pokemonAt(view, spot).damage;
  if (view.mode === "light") return 0;
  const usable = cardAt(view, spot).attacks.filter(
    (_, index) => !whyNoAttack(view, spot.pair, index),
  );
  return Math.max(0, ...usable.map(({ damage }) => damage));
}

/** The moves that need no thought for the Boss's turn. */
function plainValue(view: View, move: Move): number {
  const { phase } = view;
  if (move.type === "coin" || move.type === "knockOut") return -1;
  if (move.type === "aim" && phase.name === "aim") return aimValue(view, move, phase.cheer);
  return move.type === "hit" ? move.damage : 0;
}

/** The rulebook asks for teams of like strength. Mixed teams all are; twins are matched. */
function matchingTeam(view: View, offers: MoveOf<"pick">[], chance: Chance): Move {
  const picked = view.pairs.filter((each) => pairPower(each) > 0);
  if (picked.length === 0 || view.options.mixedTeams) return chance.pick(offers);
  const wanted = teamTotal(picked) / picked.length;
  return best(offers, ({ cards }) => -Math.abs(powerOf(cards) - wanted));
}

/** The move that looks best. */
export function judge(view: View, legal: Move[], foresee: Foresight, chance: Chance): Move {
  const first = at(legal, 0);
  if (first.type === "pick") {
    const offers = legal.filter((move) => move.type === "pick");
    return matchingTeam(
      view,
      offers.filter(({ pair }) => pair === first.pair),
      chance,
    );
  }
  if (legal.length === 1) return first;
  const { phase, mode } = view;
  if (phase.name !== "attack" || mode === "light")
    return best(legal, (move) => plainValue(view, move));
  const outlook = foresee(view, phase.pair);
  return best(legal, (move) => turnValue(outlook, move));
}
