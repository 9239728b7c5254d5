import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { attackSituation } from "#shared/games/raid/attacks.ts";
import { teamOf } from "#shared/games/raid/content/teams.ts";
import { maxDamage } from "#shared/games/raid/effects/card.ts";
import type { Move, MoveOf } from "#shared/games/raid/move.ts";
import { activeSpot, cardAt, partnerSpot, pokemonAt } from "#shared/games/raid/pairs.ts";
import type { Raid, Spot, View } from "#shared/games/raid/shapes.ts";
import { powerOf } from "#shared/games/raid/teams.ts";
import { words as pickingWords } from "../picking/words.ts";
import { selectorOf } from "../selectors.ts";
import { hintsWords } from "../words/hints.ts";
import { actionText } from "./effects.ts";
import { cardIn, cardName, named, spotName } from "./names.ts";
import { whyAttack, whyRetreat } from "./reasons.ts";

const words = hintsWords.of("advice");

function pickWords({ options }: View, { cards }: MoveOf<"pick">): string[] {
  const say = words.value;
  const team = teamOf(cards);
  const byText = team && !options.ignoreText;
  return [
    say.pick(listOf([...new Set(cards.map(cardName))])),
    byText ? pickingWords.value.teams[team] : say.power(powerOf(cards)),
  ];
}

function whyAimed(view: View, spot: Spot): string {
  const say = words.value;
  const heals = view.phase.name === "aim" && view.phase.cheer === "healOne";
  if (heals) return say.mostHurt(pokemonAt(view, spot).damage);
  if (view.mode === "light") return say.willAttack;
  return say.hitsHard(maxDamage(cardAt(view, spot)));
}

/** The move, then its reason. There is no hint for what real cards did: only their players know. */
function wordsFor(view: View, move: Move): string[] | null {
  const say = words.value;
  const active = activeSpot(view, view.phase.name === "attack" ? view.phase.pair : 0);
  const use = "chosen" in move && move.chosen ? say.chosen : say.use;
  switch (move.type) {
    case "pick":
      return pickWords(view, move);
    case "aim":
      return [say.aim(spotName(view, move)), whyAimed(view, move)];
    case "retreat":
      return [say.retreat(cardName(cardIn(view, partnerSpot(active)))), whyRetreat(view, active)];
    case "attack": {
      const action = at(cardAt(view, active).attacks, move.attack);
      const situation = attackSituation(view, active, move.attack, move.chosen ?? false);
      return [use(named(action.name)), whyAttack(view, active, { action, situation })];
    }
    case "ability": {
      const action = at(cardAt(view, { ...active, slot: move.slot }).abilities, move.ability);
      return [use(named(action.name)), `${say.free} ${actionText(action)}`];
    }
    case "hit":
    case "handOver":
    case "coin":
    case "knockOut":
      return null;
    default:
      return say.plain[move.type];
  }
}

export function advise(move: Move, { view }: Scene<Raid>): Advice | null {
  const said = wordsFor(view, move);
  return said && { what: at(said, 0), why: at(said, 1), point: [selectorOf(move)] };
}
