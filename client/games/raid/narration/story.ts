import type { Scene } from "#client/tabletop/game-client.ts";
import { inSentence } from "#client/ui/nouns.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import type { Event } from "#shared/games/raid/events.ts";
import type { Raid, Spot, View } from "#shared/games/raid/shapes.ts";
import { storyWords } from "../words/story.ts";
import { markText } from "./effects.ts";
import {
  bossAttackName,
  bossName,
  cardIn,
  type Mention,
  mention,
  named,
  sideName,
  spotName,
  terms,
} from "./names.ts";
import { ployName, ployText } from "./ploys.ts";

const words = storyWords.of("story");

/** The name of the attack or the ability that an event tells of, if its card is known. */
export function actionName(view: View, event: Event): string | null {
  if (event.type !== "attacked" && event.type !== "usedAbility") return null;
  const ref = cardIn(view, event);
  if (ref === null) return null;
  const { attacks, abilities } = printed(ref);
  const action = event.type === "attacked" ? attacks[event.attack ?? 0] : abilities[event.ability];
  return action ? named(action.name) : null;
}

export function tell(event: Event, { view }: Pick<Scene<Raid>, "view">): string {
  const say = words.value;
  const boss = bossName(view.options);
  const pairOf = ({ pair }: { pair: number }): Mention => mention(pair, view.options);
  const who = (spot: Spot): string =>
    cardIn(view, spot) === null ? say.unknown(pairOf(spot)) : spotName(view, spot);
  switch (event.type) {
    case "picked":
      return say.picked(pairOf(event), listOf(event.names.map(named)));
    case "warned":
      return say.warned(event.total);
    case "began":
      return say.began(boss, event.level);
    case "round":
      return say.round(event.round);
    case "announced": {
      const { now } = event.intent;
      return say.announced(boss, ployName(now.kind), ployText(now, view.options, view.level));
    }
    case "unleashed":
      return say.unleashed(boss, ployName(event.ploy));
    case "staggered":
      return say.staggered(boss);
    case "switched":
    case "revived":
      return say[event.type](who(event));
    case "attacked":
    case "usedAbility": {
      const action = actionName(view, event);
      return action === null ? say.attacks(pairOf(event)) : say.uses(who(event), action);
    }
    case "totalled": {
      const pairs = event.pairs.map((pair) => pairOf({ pair }));
      const names = pairs.map((each, index) => (index === 0 ? each.subject : each.object));
      return pairs.length === 1 ? say.attacks(at(pairs, 0)) : say.totalled(listOf(names));
    }
    case "passed":
    case "doubled":
    case "replaced":
      return say[event.type](pairOf(event));
    case "flipped":
      return say.flipped(inSentence(event.sides.map(sideName).join(", ")));
    case "failed":
    case "corrected":
      return say[event.type];
    case "bossDamaged":
      return say.bossDamaged(boss, event.amount, event.left);
    case "damaged":
    case "healed":
      return say[event.type](who(event), event.amount);
    case "marked": {
      const bearer = event.mark.kind === "weaken" ? boss : who(event);
      return say.marked(bearer, markText(event.mark));
    }
    case "withstood":
      return say.withstood[event.by](who(event));
    case "knockedOut":
      return say.knockedOut(who(event), event.count);
    case "cheered": {
      const { name, text } = terms.value.cheers[event.cheer];
      return say.cheered(who(event), name, text);
    }
    case "bossTurn":
      return say.bossTurn(boss);
    case "bossAttacked": {
      const attack = bossAttackName(view.options, event.attack);
      return say.bossAttacked(boss, attack, pairOf(event), event.damage);
    }
    case "reshuffled":
      return say.reshuffled[event.deck];
  }
}
