import { COUNTDOWN_ROUNDS, HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";

export default {
  rules: {
    goal: {
      title: "Two sides",
      text: [
        "One player is Peter Pettigrew, and later Lord Voldemort with six Death Eaters. The others are Harry, Ron and Hermione, who win or lose together.",
        "The game ends when Harry and Voldemort meet. All that comes before decides who is ready for it. The two banners under the map say what each side still needs: tap one to see where.",
      ],
    },
    moving: {
      title: "Moving",
      points: [
        "Pettigrew begins. He and each Death Eater roll one die; the heroes and Voldemort roll two.",
        "Move the whole roll, without turning back. You may stop early on any named place.",
        "Pick up your own side’s tokens as you pass, two a turn at most.",
        "Where you stop, draw the spells or potions shown, or gain the life. A common room gives a spell or a potion. Book, Action, Event and Duel squares do nothing.",
        "Heroes on one square may hand each other tokens and cards, before or after moving.",
      ],
    },
    ritual: {
      title: "Pettigrew’s errand",
      text: [
        "Pettigrew gathers these four tokens and takes them to the Quidditch pitch, which leads to the graveyard. Until then nobody fights.",
      ],
    },
    horcruxes: {
      title: "The six Horcruxes",
      text: [
        "A hero who carries the fang or the sword and stops on a Horcrux rolls one die against the dark side’s. A higher die destroys it, and Voldemort loses 1 life. Otherwise the hero stays there and tries again next turn.",
        "The locket is at the Ministry: stop on any tower and use your Floo powder. You come back to the tower once it is destroyed.",
      ],
    },
    rebirth: {
      title: "The return",
      text: [
        "Voldemort takes Pettigrew’s place and posts six Death Eaters on towers. He puts the Resurrection Stone where he likes, then Harry does the same with the Elder Wand. Harry now needs the Stone, and Voldemort the Wand.",
        "On its turn the dark side rolls for all its pawns and moves each one. Voldemort never gains life.",
      ],
    },
    fights: {
      title: "Fights",
      points: [
        "A hero and a Death Eater who cross paths must stop and fight. Whoever arrives attacks first, then they take turns.",
        "Each attack die that reaches the target’s resistance hits. The target rolls a dodge die for each hit.",
        "An attack card replaces the dice and cannot be dodged. Each fighter may play three cards in all.",
        "A Death Eater out of life leaves the game. A hero goes back to the start with 1 life, and may fight again at once.",
        "Voldemort fights nobody but Harry.",
      ],
    },
    meeting: {
      title: "The last meeting",
      points: [
        "If only one of the two holds his token, he wins.",
        "If both do and a Horcrux is left, Voldemort wins.",
        "If both do and all six are destroyed, each rolls one die: the higher wins, and a tie is rolled again.",
        "If neither does, they pass each other.",
      ],
    },
    rulings: {
      title: "Rulings",
      points: [
        "Ron and Hermione may carry the Stone, but it counts only in Harry’s hands, and he keeps it. Only Voldemort can take the Wand.",
        "Accio calls neither the Stone nor the Wand. Tokens give no bonus in a fight.",
        "Each side sees all of its own cards. The map, the sheets’ figures and most cards are our own.",
      ],
    },
    house: { title: "House rules" },
    sheets: { title: "The wizards" },
    cards: { title: "Spells and potions" },
  },

  readings: {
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

  houseRules: {
    allHeroes: ["With fewer than four players, Harry’s player also plays the heroes nobody chose."],
    headStart: [
      `If fewer than three heroes play: for each absent one, ${HEAD_START.horcruxes} Horcruxes are already destroyed and the others have ${HEAD_START.life} more life.`,
    ],
    countdowns: [
      `${COUNTDOWN_ROUNDS} rounds after the last Horcrux falls, Voldemort returns anyway.`,
      `Once Harry holds the Stone or Voldemort the Wand, they meet after ${COUNTDOWN_ROUNDS} more rounds at the latest.`,
    ],
  },
};
