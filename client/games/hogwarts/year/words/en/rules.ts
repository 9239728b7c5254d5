import { count } from "#client/ui/phrasing.ts";
import type { SquareKind } from "#shared/games/hogwarts/core/map.ts";
import { LATE_SEAT_POINTS, SHORT_TEAM_POINTS } from "#shared/games/hogwarts/year/head-start.ts";
import type { Options } from "#shared/games/hogwarts/year/options.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type { Topic } from "../../narration/table-rules.ts";

const kindNames: Partial<Record<SquareKind, string>> = {
  tower: "Tower",
  classroom: "Classroom",
  "common-room": "Common room",
};

const readings: Record<"close" | "loose", Record<Topic, string[]>> = {
  close: {
    moving: ["Players meet on the start square too, once they have left it."],
    fights: [
      "A defence card can answer an attack: a shield cancels it, and a cure comes before the wound. It counts toward your limit. Against a mission’s foe or a Duel card, you are asked when a strike would fell you.",
      "Against a player or a Death Eater, it is dice or a card: any card that you play on your go takes the place of your roll.",
    ],
    adult: ["Your nearest rival to the right picks which Death Eater you fight."],
    teams: ["Each teammate is dealt missions, and the team pools them."],
  },
  loose: {
    moving: ["Nobody fights on the start square."],
    fights: [
      "Against a player or a Death Eater too, one defence card may come before your attack.",
    ],
    adult: [],
    teams: ["A team is dealt one hand of missions."],
  },
};

export default {
  kindNames,

  rulesText: {
    goal: {
      title: "Win the House Cup",
      text: [
        "You are a pupil at Hogwarts. Points come from secret missions (40 to 300), Quidditch (40), exams (5 to 20) and Action cards.",
        "You start with five missions (three with over six players), the cards on your sheet, a Portkey and Floo powder. Each pupil has an ability for moving, and one for fighting.",
      ],
    },
    moving: {
      title: "Your turn",
      text: [
        "Roll two dice and walk that far, never turning back. Every square where you can stop is lit: tap one to see the way, and again to go.",
      ],
      points: [
        "You may stop early on any named place or tower. The square where you stop has its effect.",
        "On the way, pick up two objects at most. You hold six: beyond that, you swap.",
        "Another player on your way stops you, and you fight. You do not fight the same rival again for two rounds.",
        "The two ends of a secret passage bear the same letter. Passage C takes a step, and the others are free.",
        "From a tower, Floo powder takes you to a faraway place and back. The graveyard takes a Portkey, from the Quidditch pitch.",
        "Accio, Alohomora and Obliviate are played before you roll.",
      ],
    },
    missions: {
      title: "Missions",
      text: [
        "Gather the mission’s objects (ringed in red on the map), stop on its place (the red pennant), and beat its foe. Tap a mission to see what it still needs. Once it needs nothing, a red pin at the map’s edge shows the way.",
        "If you win, you score its points and put its objects back on faraway places. If you lose or flee, you go to the Leaky Cauldron with 6 life and lose your spells and potions, but keep your objects and tokens.",
      ],
    },
    fights: {
      title: "Fights",
      text: [
        "On your go, attack with an attack card or with your dice: each die that reaches the foe’s resistance takes 1 life. Against a mission’s foe or a Duel card, you may play one defence card first.",
      ],
      points: [
        "A mission’s foe or a Duel card strikes with each of your attacks, even as it falls: you must be left standing. You may play five cards in first cycle, and three in adult mode.",
        "Win a Duel, and draw a spell, a potion and a book. Fall to 1 life, and you discard three cards.",
        "Against a player in first cycle, roll one die each, with no cards. Whoever loses two rolls gives up an object, a token or a card, as the winner chooses.",
        "Against a player in adult mode, attack in turn, with one spell and one potion at most. Whoever falls to 1 life gives up two objects, two cards or a token.",
      ],
    },
    adult: {
      title: "Adult mode",
      points: [
        "A mission also asks for spells and potions. They are spent when it starts, and you may play them beyond the limit.",
        "You must have played a Quidditch match to end the year.",
        "Six Death Eaters guard towers, and stop whoever passes. Beating one is worth 20 points; losing costs what a failed mission does.",
        "With dodge dice, a player rolls a die for each hit: 1 or 2 costs 2 life, 3 to 5 costs 1, and 6 costs the attacker 1.",
      ],
    },
    teams: {
      title: "In teams, or alone",
      points: [
        "Teammates share missions and points, see each other’s cards, pool objects and cards, and never fight each other. Teams play by the adult rules.",
        "The whole team must be at a mission’s place. Those who arrive first wait, even far away, or give up waiting.",
        "The foe’s life is multiplied by the team’s size. Each attacks in turn, takes its strike and may play two cards. The mission is won if anyone is left standing.",
        "Alone, there are no Death Eaters, you may play two cards in a mission’s fight, and at 0 life the year is lost. This browser keeps your best result, in rounds.",
      ],
    },
    rulings: {
      title: "Rulings",
      points: [
        "Pupils, Duel cards among them, never take anyone below 1 life. In adult mode, a pupil who starts at 1 loses at the first hit.",
        "A special object serves once, for its power or for a mission, then goes back to Diagon Alley.",
        "A player with no mission left draws another. Points never fall below 0.",
        "With no rival to challenge at Quidditch, the game plays the other side.",
        "The map, the sheets, the missions and the cards are ours, save for the facts that the rulebook gives.",
      ],
    },
    cards: {
      title: "The cards",
      label: "Show",
      decks: {
        mission: "Missions",
        spell: "Spells",
        potion: "Potions",
        book: "Books",
        action: "Actions",
        event: "Events",
        duel: "Duels",
        object: "Objects",
        sheet: "Sheets",
      },
    },
  },

  readings,

  tableRules: {
    end: (missions: number, points: number) =>
      `The year ends when someone has ${count(missions, "mission")} and more than ${points} points. The most points win; a tie is shared.`,
    house: "House rules",
    note: "These are not in the rulebook. “As printed” plays without them.",
    evenChances: ({ length }: Options) =>
      `Even chances: the last round is played to its end. The fourth seat starts with ${LATE_SEAT_POINTS} points, and each later one with ${LATE_SEAT_POINTS} more. A team that is one player short starts with ${SHORT_TEAM_POINTS[length]}.`,
    lifeLimit: `Squares and events never raise your life above ${LIFE_LIMIT}. What you play in a fight can.`,
    lenient: `Kind fights: you start with ${LENIENT_LIFE} more life, and have ${LENIENT_LIFE} more after a defeat. Losing to a mission’s foe, a Duel card or a Death Eater costs you no cards.`,
  },
};
