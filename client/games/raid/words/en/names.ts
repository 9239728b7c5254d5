import { CHEER_BOOST, CHEER_HEALING } from "#shared/games/raid/content/decks.ts";
import type { Mention } from "../../narration/names.ts";

export default {
  names: {
    pair: (number: number) => `Pair ${number}`,
    ofPair: (name: string, number: number) => `${name} (pair ${number})`,
    byNumber: (number: number): Mention => ({
      subject: `Pair ${number}`,
      object: `pair ${number}`,
      owner: `pair ${number}’s`,
    }),
    byName: (name: string): Mention => ({ subject: name, object: name, owner: `${name}’s` }),
    damageBy: (pair: Mention) => `Damage by ${pair.object}`,
    tapYourName: "Tap your name",
    nameTaken: "Someone has taken this name. If it is yours, tell the host.",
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
};
