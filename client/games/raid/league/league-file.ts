// The file that moves a league to another device.
import { download } from "#client/ui/download.ts";
import { checkInWords, readJsonInWords } from "#client/ui/problems.ts";
import {
  isOver,
  type LeagueFile,
  leagueFile,
  type Night,
} from "#shared/games/raid/league/night.ts";
import { MOST_CHILDREN, merged } from "#shared/games/raid/league/roster.ts";
import { dayOf } from "./results-file.ts";
import { keepNight, nightCalled, nights, plan, roster } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("importer");

/** Its results alone: the ids of a room and of its tables would let a reader in. */
function portable(night: Night): Night {
  return {
    ...night,
    room: null,
    raids: night.raids.map((raid, at) => ({ ...raid, id: `moved-${at}` })),
  };
}

export function saveLeague(): void {
  const file: LeagueFile = {
    format: "tablee-league",
    version: 1,
    title: plan.value.title,
    children: roster.value,
    nights: nights().map(portable),
  };
  download(`tablee-league-${dayOf(Date.now())}.json`, JSON.stringify(file));
}

/** Adds a saved league to what is here, or else changes nothing and says why. */
export function openLeague(json: string): { value: LeagueFile } | { problem: string } {
  const read = readJsonInWords(json);
  const checked = "value" in read ? checkInWords(leagueFile, read.value) : read;
  if ("problem" in checked) return { problem: words.value.notALeague(checked.problem) };
  const file = checked.value;
  const all = merged(roster.value, file.children);
  if (all.length > MOST_CHILDREN) return { problem: words.value.faults.full("") };
  roster.change(() => all);
  plan.change((before) => ({ ...before, title: before.title || file.title }));
  for (const night of file.nights) {
    const known = nightCalled(night.id);
    if (!known || (isOver(night) && !isOver(known))) keepNight(portable(night));
  }
  return checked;
}
