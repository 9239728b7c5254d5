import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { COUNTDOWN_ROUNDS, HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";

// The lines of the rules page that hold only under some options.

/** By chapter, with the option `corrected` and without it. */
export const READINGS = translated(
  {
    corrected: {
      horcruxes: [
        "The fang and the sword may lie in a faraway place. Stop on a tower and spend your Floo powder, or on the pitch and spend your Portkey for the graveyard: you take the weapon and come back.",
      ],
      fights: [
        "On your go, roll the dice or play one card, never both.",
        "When an attack hits you, one defence card may answer it before the dodge dice. A shield cancels it, and a healing card gives its life first. You keep your go.",
        "You are asked whatever cards you hold, so your rival learns nothing from it.",
      ],
      rulings: [
        "A trip is made only for a weapon or the locket. The heroes’ last Floo powder is kept for the locket, and a lone hero’s sword lies where feet can go.",
        "The start square is no refuge.",
      ],
    },
    plain: {
      horcruxes: [],
      fights: ["One defence card may come before each of your attacks."],
      rulings: [
        "Floo powder goes only to a Horcrux that you can attack, and the Portkeys are not used.",
        "Nobody fights on the start square, but it does not hide Harry from Voldemort.",
      ],
    },
  },
  {
    corrected: {
      horcruxes: [
        "Le crochet et l'épée peuvent se trouver en un lieu lointain. Arrêtez-vous sur une tour et dépensez votre poudre, ou sur le terrain et dépensez votre Portoloin pour le cimetière : vous prenez l'arme et revenez.",
      ],
      fights: [
        "À votre tour, lancez les dés ou jouez une carte, jamais les deux.",
        "Quand une attaque vous touche, une carte de défense peut y répondre avant l'esquive. Une protection l'annule, un soin rend d'abord ses PV. Vous gardez votre tour.",
        "La question vous est posée dès que vous avez une carte, quelle qu'elle soit : votre adversaire n'en apprend rien.",
      ],
      rulings: [
        "On ne voyage que pour une arme ou le médaillon. La dernière poudre des héros est réservée au médaillon, et l'épée d'un héros seul est accessible à pied.",
        "La case départ n'est pas un refuge.",
      ],
    },
    plain: {
      horcruxes: [],
      fights: ["Une carte de défense peut précéder chacune de vos attaques."],
      rulings: [
        "La poudre de cheminette ne mène qu'à un Horcruxe que vous pouvez attaquer, et les Portoloins ne servent pas.",
        "On ne se bat pas sur la case départ, mais elle ne cache pas Harry à Voldemort.",
      ],
    },
  },
);

export const HOUSE_RULES = translated(
  {
    allHeroes: ["With fewer than four players, Harry’s player also plays the heroes nobody chose."],
    headStart: [
      `If fewer than three heroes play: for each absent one, ${HEAD_START.horcruxes} Horcruxes are already destroyed and the others have ${HEAD_START.life} more life.`,
    ],
    countdowns: [
      `${COUNTDOWN_ROUNDS} rounds after the last Horcrux falls, Voldemort returns anyway.`,
      `Once Harry holds the Stone or Voldemort the Wand, they meet after ${COUNTDOWN_ROUNDS} more rounds at the latest.`,
    ],
  },
  {
    allHeroes: ["À moins de quatre, qui joue Harry joue aussi les héros que personne n'a choisis."],
    headStart: [
      fr`À moins de trois héros : par héros absent, ${HEAD_START.horcruxes} Horcruxes sont déjà détruits et les autres ont ${HEAD_START.life} PV de plus.`,
    ],
    countdowns: [
      `${COUNTDOWN_ROUNDS} manches après la chute du dernier Horcruxe, Voldemort revient quoi qu'il arrive.`,
      `Dès que Harry a la Pierre ou Voldemort la Baguette, ils se rencontrent au plus tard ${COUNTDOWN_ROUNDS} manches après.`,
    ],
  },
);
