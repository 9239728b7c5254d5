import { fr } from "#client/ui/typography.ts";
import { CHEER_BOOST, CHEER_HEALING } from "#shared/games/raid/content/decks.ts";
import type english from "../en/names.ts";

export default {
  names: {
    pair: (number) => `Duo ${number}`,
    ofPair: (name, number) => `${name} (duo ${number})`,
    byNumber: (number) => ({
      subject: `Le duo ${number}`,
      object: `le duo ${number}`,
      owner: `du duo ${number}`,
    }),
    byName: (name) => ({
      subject: name,
      object: name,
      owner: /^[aeiouœ]/i.test(name.normalize("NFD")) ? fr`d'${name}` : `de ${name}`,
    }),
    damageBy: (pair) => `Dégâts ${pair.owner}`,
    tapYourName: "Touchez votre prénom",
    nameTaken: "Quelqu'un a pris ce prénom. Si c'est le vôtre, dites-le à l'hôte.",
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
} satisfies typeof english;
