import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { PLOYS, type Ploy, type PloyKind } from "#shared/games/raid/content/ploys.ts";
import { type BossLevel, type BossOptions, strengthOf } from "#shared/games/raid/options.ts";

/** `limit` is the damage that breaks a wind-up, wakes the spikes, or gets through the shell. */
interface Figures {
  damage: number;
  limit: number;
  /** From 1. Null on the rules page. */
  pair: number | null;
}

interface PloyWords {
  name: string;
  text(figures: Figures): string;
  answer: string;
}

export const ployWords = translated<Record<PloyKind, PloyWords>>(
  {
    aim: {
      name: "Taking aim",
      text: ({ damage, pair }) =>
        `It will do ${damage} to ${pair ? `pair ${pair}` : "one pair"}’s Active Pokémon.`,
      answer: "Guard, or bring in the sturdier Pokémon.",
    },
    sweep: {
      name: "Sweep",
      text: ({ damage }) => `It will do ${damage} to every Active Pokémon.`,
      answer: "Shelter the hurt on the Bench.",
    },
    lowBlow: {
      name: "Low blow",
      text: ({ damage }) => `It will do ${damage} to every benched Pokémon.`,
      answer: "The Bench is no shelter: heal whoever is on it, or bring them in.",
    },
    windUp: {
      name: "Wind-up",
      text: ({ damage, limit }) =>
        `Do ${limit} this turn, or every Active Pokémon takes ${damage}.`,
      answer: "Hit hard, all together. A charge made the round before helps.",
    },
    spikes: {
      name: "Spikes",
      text: ({ damage, limit }) => `An attack of ${limit} or more costs its Pokémon ${damage} HP.`,
      answer: "Use a smaller attack, unless your Pokémon can spare the HP.",
    },
    shell: {
      name: "Cocoon",
      text: ({ limit }) => `No attack does more than ${limit} this turn.`,
      answer: "Big attacks are wasted: heal, guard or charge.",
    },
    doze: {
      name: "Doze",
      text: () => "It will not attack this round.",
      answer: "Even a hurt Pokémon is safe: use your biggest attack.",
    },
  },
  {
    aim: {
      name: "Dans le viseur",
      text: ({ damage, pair }) =>
        fr`Il infligera ${damage} au Pokémon Actif ${pair ? `du duo ${pair}` : "d'un duo"}.`,
      answer: "Protégez-vous, ou faites entrer le plus solide.",
    },
    sweep: {
      name: "Balayage",
      text: ({ damage }) => `Il infligera ${damage} à chaque Pokémon Actif.`,
      answer: "Mettez les blessés à l'abri sur le Banc.",
    },
    lowBlow: {
      name: "Coup en douce",
      text: ({ damage }) => `Il infligera ${damage} à chaque Pokémon de Banc.`,
      answer: "Le Banc n'est plus un abri : soignez qui s'y trouve, ou faites-le entrer.",
    },
    windUp: {
      name: "Grand élan",
      text: ({ damage, limit }) => `Infligez ${limit} ce tour-ci, ou chaque Actif subit ${damage}.`,
      answer: "Frappez fort, tous ensemble. Une charge faite au tour d'avant aide bien.",
    },
    spikes: {
      name: "Épines",
      text: ({ damage, limit }) =>
        `Une attaque de ${limit} ou plus coûte ${damage} PV à son Pokémon.`,
      answer: "Prenez une attaque plus faible, sauf si votre Pokémon a des PV en trop.",
    },
    shell: {
      name: "Cocon",
      text: ({ limit }) => fr`Aucune attaque n'inflige plus de ${limit} ce tour-ci.`,
      answer: "Les grosses attaques sont perdues : soignez, protégez ou chargez.",
    },
    doze: {
      name: "Roupillon",
      text: () => fr`Il n'attaquera pas ce tour-ci.`,
      answer: "Même un blessé ne risque rien : prenez votre plus grosse attaque.",
    },
  },
);

export function ployName(kind: PloyKind): string {
  return ployWords.value[kind].name;
}

/** What a ploy does, from the same figures that the rules use. */
export function ployText({ kind, pair }: Ploy, options: BossOptions, level: BossLevel): string {
  const { blow, backlash, brokenBy, cap } = PLOYS[kind];
  return ployWords.value[kind].text({
    damage: at(strengthOf(options, level).damage, (blow ?? backlash)?.attack ?? 0),
    limit: (brokenBy ?? backlash?.from ?? cap)?.[level - 1] ?? 0,
    pair: pair === null ? null : pair + 1,
  });
}
