import { language, translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { type CardRef, printed } from "#shared/games/raid/content/cards.ts";
import { CHEER_BOOST, CHEER_HEALING } from "#shared/games/raid/content/decks.ts";
import type { Label } from "#shared/games/raid/effects/card.ts";
import { bossOf, type Options } from "#shared/games/raid/options.ts";
import type { Fight, Spot } from "#shared/games/raid/shapes.ts";
import { labelText } from "./effects.ts";

/** The game's own terms, which every screen shares. */
export const terms = translated(
  {
    pair: (number: number) => `Pair ${number}`,
    ofPair: (name: string, number: number) => `${name} (pair ${number})`,
    pokemon: "Pokémon",
    level: (level: number) => `Level ${level}`,
    round: (round: number) => `Round ${round}`,
    attack: (number: number) => `Attack ${number}`,
    hp: "HP",
    active: "Active",
    bench: "Bench",
    knockOut: "KO",
    fatal: "KO!",
    heads: "Heads",
    tails: "Tails",
    practice: "Practice creature",
    cheer: "Cheer",
    cheers: {
      double: { name: "Give it all!", text: "One Pokémon’s damage is doubled this turn." },
      healAll: { name: "Chin up!", text: `Heal ${CHEER_HEALING} from each Pokémon.` },
      healOne: { name: "Good as new!", text: "Heal one Pokémon fully." },
      calm: { name: "Hush now!", text: "The Boss plays at most one card next turn." },
      boost: { name: "All together!", text: `Every attack does ${CHEER_BOOST} more this turn.` },
    },
  },
  {
    pair: (number) => `Duo ${number}`,
    ofPair: (name, number) => `${name} (duo ${number})`,
    pokemon: "Pokémon",
    level: (level) => `Niveau ${level}`,
    round: (round) => `Tour ${round}`,
    attack: (number) => `Attaque ${number}`,
    hp: "PV",
    active: "Actif",
    bench: "Banc",
    knockOut: "K.O.",
    fatal: "K.O. !",
    heads: "Face",
    tails: "Pile",
    practice: "Créature d'entraînement",
    cheer: "Encouragement",
    cheers: {
      double: { name: "À fond !", text: "Les dégâts d'un Pokémon sont doublés ce tour-ci." },
      healAll: { name: "Courage !", text: fr`Soignez ${CHEER_HEALING} dégâts de chaque Pokémon.` },
      healOne: { name: "Comme neuf !", text: "Soignez entièrement un Pokémon." },
      calm: { name: "Du calme !", text: "Le Boss joue au plus une carte à son prochain tour." },
      boost: {
        name: "Tous ensemble !",
        text: fr`Chaque attaque inflige ${CHEER_BOOST} dégâts de plus ce tour-ci.`,
      },
    },
  },
);

export function named(label: Label): string {
  return labelText(label, language.value);
}

export function cardName(card: CardRef | null): string {
  return card === null ? terms.value.pokemon : named(printed(card).name);
}

export function pairName(pair: number): string {
  return terms.value.pair(pair + 1);
}

/** An undo can take a pick back, so a line of the log may speak of a Pokémon that is gone. */
export function cardIn({ pairs }: Fight, { pair, slot }: Spot): CardRef | null {
  return pairs[pair]?.pokemon[slot]?.card ?? null;
}

/** "Thievul (pair 2)". */
export function spotName(fight: Fight, spot: Spot): string {
  return terms.value.ofPair(cardName(cardIn(fight, spot)), spot.pair + 1);
}

export function bossName(options: Pick<Options, "boss">): string {
  return named(bossOf(options).name);
}

export function bossAttackName(options: Pick<Options, "boss">, attack: number): string {
  return named(at(bossOf(options).attacks, attack));
}

export function sideName(heads: boolean): string {
  return heads ? terms.value.heads : terms.value.tails;
}
