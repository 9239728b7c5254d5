import * as v from "valibot";
import { randomToken } from "#client/net/random.ts";
import { range } from "#shared/engine/list.ts";
import { readQuery } from "#shared/games/raid/cards/mention.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import { type LineUp, openingOf } from "#shared/games/raid/league/line-up.ts";
import type { Night, NightRaid } from "#shared/games/raid/league/night.ts";
import { type Options, options as raidOptions } from "#shared/games/raid/options.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import { removeRaid, startRaid } from "../helper/saved-raids.ts";
import { type Laid, layInRoom, type Setting } from "./rooms.ts";
import { keepNight, nights, type Plan } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("deal");

export function optionsOf({ boss, mode, ignoreText, weakness }: Plan): Options {
  const switches = mode === "full" ? { ignoreText, weakness } : {};
  return v.parse(raidOptions, { boss, mode, hosted: true, ...switches });
}

function settingOf(raid: LineUp, number: number, plan: Plan): Setting {
  const names = raid.entrants.map(({ child }) => child.name);
  const pairNames = [...names, ...range(raid.spare.pairs).map(() => words.value.spare)];
  const options = { ...optionsOf(plan), level: raid.level, pairNames };
  return { title: words.value.raid(number), names, options, from: openingOf(raid, options) };
}

function playersOf({ entrants }: LineUp): NightRaid["players"] {
  return entrants.map(({ child, power, guessed, lent }) => ({
    name: child.name,
    cards: child.slots.flatMap(({ text, card }) => {
      const played = card ?? lent;
      return played ? printed(played).name : readQuery(text).name || text || [];
    }),
    power: guessed ? null : power,
  }));
}

async function layHere(settings: Setting[]): Promise<Laid | Failure> {
  const ids: string[] = [];
  for (const { options, from, title, names } of settings) {
    const started = await startRaid({
      options,
      from,
      title,
      keep: true,
      headcount: names.length,
    });
    if ("error" in started) {
      await Promise.all(ids.map(removeRaid));
      return started;
    }
    ids.push(started.id);
  }
  return { room: null, ids };
}

/** Starts every raid, or none. */
export async function startNight(raids: LineUp[], plan: Plan): Promise<Night | Failure> {
  const settings = raids.map((raid, index) => settingOf(raid, index + 1, plan));
  const lastRoom = nights().find(({ room }) => room)?.room ?? null;
  const laid = await (plan.where === "room" ? layInRoom(lastRoom, settings) : layHere(settings));
  if ("error" in laid) return laid;
  const night: Night = {
    id: randomToken().slice(0, 12),
    at: Date.now(),
    title: plan.title.trim(),
    boss: plan.boss,
    room: laid.room,
    raids: raids.map((raid, index) => ({
      id: laid.ids[index] ?? "",
      players: playersOf(raid),
      level: raid.level,
      standing: null,
    })),
  };
  keepNight(night);
  return night;
}
