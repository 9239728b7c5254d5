import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { LATE_SEAT_POINTS, SHORT_TEAM_POINTS } from "#shared/games/hogwarts/year/head-start.ts";
import {
  GOALS,
  LENIENT_LIFE,
  LIFE_LIMIT,
  type Options,
} from "#shared/games/hogwarts/year/options.ts";
import { RULES_TEXT } from "./rules.ts";

type Topic = "moving" | "fights" | "adult" | "teams";

/** By chapter, with and without the option `corrected`. */
const READINGS = translated<Record<"close" | "loose", Record<Topic, string[]>>>(
  {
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
  },
  {
    close: {
      moving: ["On se croise aussi sur la case départ, une fois qu'on l'a quittée."],
      fights: [
        "Une carte de défense peut répondre à une attaque : un bouclier l'annule, un soin agit avant la blessure. Elle compte dans votre limite. Contre l'adversaire d'une mission ou d'un Duel, on vous le propose quand un coup vous ferait tomber.",
        "Contre un joueur ou un Mangemort, c'est les dés ou une carte : toute carte jouée à votre tour remplace votre lancer.",
      ],
      adult: ["Votre premier rival à droite choisit le Mangemort que vous affrontez."],
      teams: ["Chaque équipier reçoit des missions, que l'équipe met en commun."],
    },
    loose: {
      moving: ["On ne se bat pas sur la case départ."],
      fights: [
        "Contre un joueur ou un Mangemort aussi, une carte de défense peut précéder votre attaque.",
      ],
      adult: [],
      teams: ["Une équipe reçoit une seule main de missions."],
    },
  },
);

const words = translated(
  {
    end: (missions: number, points: number) =>
      `The year ends when someone has ${count(missions, "mission")} and more than ${points} points. The most points win; a tie is shared.`,
    house: "House rules",
    note: "These are not in the rulebook. “As printed” plays without them.",
    evenChances: ({ length }: Options) =>
      `Even chances: the last round is played to its end. The fourth seat starts with ${LATE_SEAT_POINTS} points, and each later one with ${LATE_SEAT_POINTS} more. A team that is one player short starts with ${SHORT_TEAM_POINTS[length]}.`,
    lifeLimit: `Squares and events never raise your life above ${LIFE_LIMIT}. What you play in a fight can.`,
    lenient: `Kind fights: you start with ${LENIENT_LIFE} more life, and have ${LENIENT_LIFE} more after a defeat. Losing to a mission’s foe, a Duel card or a Death Eater costs you no cards.`,
  },
  {
    end: (missions, points) =>
      fr`L'année finit quand quelqu'un a ${count(missions, "mission")} et plus de ${points} points. Le plus haut score gagne ; une égalité se partage.`,
    house: "Règles maison",
    note: "Elles ne sont pas dans le livret. « Comme dans le livret » se joue sans elles.",
    evenChances: ({ length }) =>
      fr`Chances égales : la dernière manche se joue jusqu'au bout. La quatrième place part avec ${LATE_SEAT_POINTS} points, et chaque suivante avec ${LATE_SEAT_POINTS} de plus. Une équipe à qui il manque un joueur part avec ${SHORT_TEAM_POINTS[length]} points.`,
    lifeLimit: `Les cases et les événements ne vous mènent jamais au-delà de ${LIFE_LIMIT} PV. Ce que vous jouez en combat le peut.`,
    lenient: `Combats cléments : vous partez avec ${LENIENT_LIFE} PV de plus, et en avez ${LENIENT_LIFE} de plus après une défaite. Perdre une mission, un Duel ou contre un Mangemort ne vous coûte aucune carte.`,
  },
);

const HOUSE_RULES = ["evenChances", "lifeLimit", "lenient"] as const;

interface ChapterText {
  title: string;
  text?: string[];
  points?: string[];
}

/** The chapters that depend on a table's options. `house` has no points if no house rule is on. */
export function chaptersFor(options: Options): Record<Topic | "goal" | "house", ChapterText> {
  const text = words.value;
  const rules = RULES_TEXT.value;
  const reading = READINGS.value[options.corrected ? "close" : "loose"];
  const read = (topic: Topic): ChapterText => ({
    ...rules[topic],
    points: [...rules[topic].points, ...reading[topic]],
  });
  const houseRules = { ...text, evenChances: text.evenChances(options) };
  const { missions, points } = GOALS[options.length];
  return {
    goal: { ...rules.goal, text: [text.end(missions, points), ...rules.goal.text] },
    house: {
      title: text.house,
      text: [text.note],
      points: HOUSE_RULES.filter((name) => options[name]).map((name) => houseRules[name]),
    },
    moving: read("moving"),
    fights: read("fights"),
    adult: read("adult"),
    teams: read("teams"),
  };
}
