import { count } from "#client/ui/phrasing.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";

export default {
  options: {
    length: "Length",
    lengths: { quick: "Quick", classic: "Classic", long: "Long" },
    goal: (missions: number, points: number) =>
      `Ends at ${count(missions, "mission")} and more than ${points} points.`,
    best: (rounds: number) => `Your best alone: ${count(rounds, "round")}.`,
    teams: "Who plays with whom",
    sides: {
      none: ["Each for themselves", "Everyone has secret missions, and wants the House Cup."],
      solo: ["Alone", "One player against the game. At 0 life the year is lost."],
      together: [
        "All together",
        "One team shares missions, objects and points, by the adult rules.",
      ],
      pairs: ["Teams of two", "For four players or more, by the adult rules."],
      threes: ["Teams of three", "For five players or more, by the adult rules."],
    },
    mode: "Rules",
    modes: {
      "first-cycle": ["First cycle", "For beginners: a mission asks only for objects."],
      adult: ["Adult wizard", "Missions also ask for cards, and you must play a Quidditch match."],
    },
    auto: [
      "The game runs the Death Eaters",
      "Otherwise a player places them, and your nearest rival fights for them.",
    ],
    dodge: [
      "Dodge dice between players",
      "Each hit is followed by a die that may double it or send it back.",
    ],
    corrected: [
      "Follow the rulebook closely",
      "A defence card can answer an attack, each teammate is dealt missions, and you line up your Quidditch side.",
    ],
    evenChances: [
      "Even chances (house rule)",
      "The last round is played to its end. Late seats and short teams start with some points.",
    ],
    lifeLimit: [
      `${LIFE_LIMIT} life at most (house rule)`,
      "Squares and events take you no higher, so a great foe stays a danger.",
    ],
    lenient: [
      "Kind fights (house rule)",
      `Everyone has ${LENIENT_LIFE} more life, and losing to a foe costs no cards.`,
    ],
  },

  presets: {
    standard: { label: "A full year", hint: "Three missions, real risks, and exams that count." },
    gentle: { label: "Gentle", hint: "A short year for small children, with kind fights." },
    printed: { label: "As printed", hint: "The rulebook's quick game, with no house rule." },
  },
};
