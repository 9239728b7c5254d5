import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import { bossName, cardName, pairName, terms } from "./names.ts";
import { ployText } from "./ploys.ts";

const words = translated(
  {
    boss: (name: string, level: number, left: number, hp: number, knockOuts: number) =>
      `${name}, level ${level}, has ${left} of ${hp} HP. Knock-outs: ${knockOuts} of 4.`,
    pair: (name: string, pokemon: string) => `${name}: ${pokemon}.`,
    ploys: (now: string, next: string) => `This round: ${now} Next round: ${next}`,
    toBreak: (damage: number) =>
      damage === 0 ? "The wind-up is broken." : `The wind-up needs ${damage} more.`,
    unpicked: "no Pokémon yet",
  },
  {
    boss: (name, level, left, hp, knockOuts) =>
      fr`${name}, niveau ${level}, a ${left} PV sur ${hp}. K.O. : ${knockOuts} sur 4.`,
    pair: (name, pokemon) => fr`${name} : ${pokemon}.`,
    ploys: (now, next) => fr`Ce tour-ci : ${now} Au prochain tour : ${next}`,
    toBreak: (damage) =>
      damage === 0 ? fr`L'élan est brisé.` : fr`Il manque ${damage} pour briser l'élan.`,
    unpicked: "pas encore de Pokémon",
  },
);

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
    return say.pair(pairName(pair), each.join(", ") || say.unpicked);
  });
  return [
    say.boss(bossName(options), level, boss.hp - boss.damage, boss.hp, knockOuts),
    ...ploysOf(view),
    ...pairs,
  ].join(" ");
}
