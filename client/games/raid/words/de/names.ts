import type { Partly } from "#client/ui/area.ts";
import { CHEER_BOOST, CHEER_HEALING } from "#shared/games/raid/content/decks.ts";
import type english from "../en/names.ts";

export default {
  names: {
    pair: (number) => `Paar ${number}`,
    ofPair: (name, number) => `${name} (Paar ${number})`,
    byNumber: (number) => ({
      subject: `Paar ${number}`,
      object: `Paar ${number}`,
      owner: `von Paar ${number}`,
    }),
    byName: (name) => ({ subject: name, object: name, owner: `von ${name}` }),
    damageBy: (pair) => `Schaden durch ${pair.object}`,
    tapYourName: "Tippe auf deinen Namen",
    nameTaken: "Diesen Namen hat schon jemand. Wenn es deiner ist, sag es der Spielleitung.",
    pokemon: "Pokémon",
    level: (level) => `Level ${level}`,
    round: (round) => `Runde ${round}`,
    attack: (number) => `Attacke ${number}`,
    hp: "KP",
    active: "Aktiv",
    bench: "Bank",
    knockOut: "K.o.",
    fatal: "K.o.!",
    heads: "Kopf",
    tails: "Zahl",
    practice: "Übungswesen",
    cheer: "Jubel",
    cheers: {
      double: { name: "Gib alles!", text: "Ein Pokémon macht in diesem Zug doppelten Schaden." },
      healAll: { name: "Kopf hoch!", text: `Heile jedes Pokémon um ${CHEER_HEALING}.` },
      healOne: { name: "Wie neu!", text: "Heile ein Pokémon ganz." },
      calm: { name: "Ganz ruhig!", text: "Der Boss spielt im nächsten Zug höchstens eine Karte." },
      boost: {
        name: "Alle zusammen!",
        text: `Jede Attacke macht in diesem Zug ${CHEER_BOOST} mehr.`,
      },
    },
  },
} satisfies Partly<typeof english>;
