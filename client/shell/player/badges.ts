// Badges reward trying things. None needs days in a row, a stranger, or a rank.
import { LISTINGS, loadBadges } from "#client/games/registry.ts";
import { playerName, playerPicture } from "#client/net/player.ts";
import { readStored, storedNames, writeStored } from "#client/net/storage.ts";
import type { Badge } from "#client/tabletop/badge.ts";
import { withWords } from "#client/ui/area.ts";
import { isRecord } from "#shared/engine/json.ts";
import threeLessons from "~icons/game-icons/bookshelf";
import threeGames from "~icons/game-icons/compass";
import online from "~icons/game-icons/earth-africa-europe";
import replay from "~icons/game-icons/film-projector";
import ownRules from "~icons/game-icons/gears";
import lesson from "~icons/game-icons/graduate-cap";
import goodSport from "~icons/game-icons/heart-plus";
import tenGames from "~icons/game-icons/meeple";
import fiftyGames from "~icons/game-icons/meeple-circle";
import fullTable from "~icons/game-icons/meeple-group";
import dailyAgain from "~icons/game-icons/mountain-climbing";
import portrait from "~icons/game-icons/portrait";
import sevenDailies from "~icons/game-icons/puzzle";
import strongBot from "~icons/game-icons/robot-golem";
import firstGame from "~icons/game-icons/rolling-dices";
import printed from "~icons/game-icons/scroll-unfurled";
import team from "~icons/game-icons/shaking-hands";
import passed from "~icons/game-icons/smartphone";
import slow from "~icons/game-icons/snail";
import room from "~icons/game-icons/sofa";
import gentle from "~icons/game-icons/sprout";
import daily from "~icons/game-icons/sunrise";
import companion from "~icons/game-icons/three-friends";
import fiveGames from "~icons/game-icons/treasure-map";
import firstWin from "~icons/game-icons/trophy-cup";
import bots from "~icons/game-icons/vintage-robot";
import { everyResult } from "../daily/results.ts";
import { badgesWords } from "../words/badges.ts";
import { companionsIn, type Result } from "./results.ts";

const SHAPES = {
  firstGame,
  firstWin,
  goodSport,
  threeGames,
  fiveGames,
  tenGames,
  fiftyGames,
  bots,
  strongBot,
  passed,
  online,
  room,
  slow,
  team,
  fullTable,
  companion,
  gentle,
  printed,
  ownRules,
  lesson,
  threeLessons,
  replay,
  portrait,
  daily,
  dailyAgain,
  sevenDailies,
};

type OwnBadge = keyof typeof SHAPES;

const isWin = ({ verdict }: Result): boolean => verdict === "won";

function deedsIn(record: Result[]): Record<OwnBadge, boolean> {
  const has = (trait: string): boolean => record.some(({ traits }) => traits.includes(trait));
  const kinds = new Set(record.map(({ game }) => game)).size;
  const solved = everyResult().filter(({ stars }) => stars > 0);
  return {
    firstGame: record.length > 0,
    firstWin: record.some(isWin),
    goodSport: record.some(
      (lost) =>
        lost.verdict === "lost" &&
        record.some(({ game, at }) => game === lost.game && at > lost.at),
    ),
    threeGames: kinds >= 3,
    fiveGames: kinds >= 5,
    tenGames: record.length >= 10,
    fiftyGames: record.length >= 50,
    bots: has("bots"),
    strongBot: record.some((result) => isWin(result) && result.traits.includes("strongBot")),
    passed: has("passed"),
    online: has("online"),
    room: has("room"),
    slow: has("slow"),
    team: has("team"),
    fullTable: record.some(({ people }) => people.length >= 3),
    companion: companionsIn(record).some(({ games }) => games >= 5),
    gentle: has("preset gentle"),
    printed: has("preset printed"),
    ownRules: has("ownRules"),
    lesson: storedNames("learnt.").length > 0,
    threeLessons: storedNames("learnt.").length >= 3,
    replay: readStored("replayed") === true,
    daily: solved.length > 0,
    dailyAgain: solved.some(({ tries }) => tries > 1),
    sevenDailies: solved.length >= 7,
    portrait: playerName.peek() !== "" && playerPicture.peek() !== null,
  };
}

function gameBadges(record: Result[], kind: "tried" | "won"): Badge[] {
  return LISTINGS.map(({ id, title }) => ({
    id: `${kind}.${id}`,
    game: id,
    words: {
      get value(): Badge["words"]["value"] {
        return badgesWords.value[kind](title.value);
      },
    },
    isEarned: () =>
      record.some((result) => result.game === id && (kind === "tried" || isWin(result))),
  }));
}

/** Every badge, judged on this record and on what else the browser holds. */
export async function badgesFor(record: Result[]): Promise<Badge[]> {
  const ofGames = await withWords(loadBadges());
  const deeds = deedsIn(record);
  const own = (Object.keys(SHAPES) as OwnBadge[]).map((id) => ({
    id,
    shape: SHAPES[id],
    words: {
      get value(): Badge["words"]["value"] {
        return badgesWords.value.own[id];
      },
    },
    isEarned: () => deeds[id],
  }));
  return [...own, ...gameBadges(record, "tried"), ...gameBadges(record, "won"), ...ofGames];
}

/** When each was earned, by id. */
export function heldBadges(): Record<string, unknown> {
  const stored = readStored("badges");
  return isRecord(stored) ? stored : {};
}

/** Keeps those that are earned and not yet held, and gives them. */
export function award(badges: Badge[]): Badge[] {
  const held = heldBadges();
  const fresh = badges.filter((badge) => !held[badge.id] && badge.isEarned());
  const dates = Object.fromEntries(fresh.map(({ id }) => [id, Date.now()]));
  if (fresh.length > 0) writeStored("badges", { ...held, ...dates });
  return fresh;
}
