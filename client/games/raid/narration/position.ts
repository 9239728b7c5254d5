import type { Scene } from "#client/tabletop/game-client.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import { statusWords } from "../words/status.ts";
import { bossName, cardName, pairName, terms } from "./names.ts";
import { ployText } from "./ploys.ts";

const words = statusWords.of("position");

function ploysOf({ intent, options, level }: View): string[] {
  if (!intent) return [];
  const { now, next, toBreak } = intent;
  const ploys = words.value.ploys(ployText(now, options, level), ployText(next, options, level));
  return toBreak === null ? [ploys] : [ploys, words.value.toBreak(toBreak)];
}

export function describe({ view }: Scene<Raid>): string {
  const { options, level, boss, knockOuts } = view;
  const say = words.value;
  const pairs = view.pairs.map(({ pokemon, active }, pair) => {
    const each = pokemon.map(({ card, damage, status }, slot) => {
      const place = slot === active ? terms.value.active : terms.value.bench;
      const health = card === null ? "" : ` ${printed(card).hp - damage} ${terms.value.hp}`;
      return `${cardName(card)} (${place})${status === "fit" ? health : ` ${terms.value.knockOut}`}`;
    });
    return say.pair(pairName(pair, options), each.join(", ") || say.unpicked);
  });
  return [
    say.boss(bossName(options), level, boss.hp - boss.damage, boss.hp, knockOuts),
    ...ploysOf(view),
    ...pairs,
  ].join(" ");
}
