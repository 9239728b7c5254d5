// The figures of docs/daily.md: `npx tsx test/bench/daily.ts [DAYS]`, from 1 January 2027.

import { atOnce, makeChallenge, wins } from "#shared/engine/challenge.ts";
import { seeded } from "#shared/engine/chance.ts";
import { range, sum } from "#shared/engine/list.ts";
import { setter as aelwyn } from "#shared/games/aelwyn/challenge.ts";
import { setter as harmone } from "#shared/games/harmone/challenge/index.ts";
import { setter as raid } from "#shared/games/raid/challenge.ts";
import { setter as spellMaster } from "#shared/games/spell-master/challenge.ts";

const DAYS = Number(process.argv[2] ?? 365);
const GAMES = 100;

const dayOf = (index) => new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10);
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];
const spread = (list) => `${median(list).toFixed(0)} (${Math.max(...list).toFixed(0)})`;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The longest that the page could be held up. Each piece is timed at its best of two. */
function longestPiece(setter, day) {
  const [first, second] = range(2).map(() => {
    const times = [];
    let last = cpuMs();
    for (const _ of makeChallenge(setter, day)) {
      const now = cpuMs();
      times.push(now - last);
      last = now;
    }
    return times;
  });
  return first.reduce((most, ms, piece) => Math.max(most, Math.min(ms, second[piece])), 0);
}

function measure(setter, day) {
  const before = cpuMs();
  const challenge = atOnce(makeChallenge(setter, day));
  const ms = cpuMs() - before;
  // This chance is not the one by which the challenge was chosen.
  const chance = seeded(`bench ${day}`);
  const plan = (view) => setter.game.bot(view, "random", chance);
  return {
    ms,
    piece: longestPiece(setter, day),
    drafts: Number(challenge.seed.split("/").at(-1)) + 1,
    moves: challenge.line.length,
    random: range(GAMES).filter(() => atOnce(wins(challenge, plan, chance))).length,
  };
}

const ROTA = [spellMaster, raid, harmone, aelwyn];

for (const [turn, setter] of ROTA.entries()) {
  const own = range(DAYS).filter((index) => index % ROTA.length === turn);
  const days = own.map((index) => measure(setter, dayOf(index)));
  const all = (name) => days.map((day) => day[name]);
  console.log(setter.game.id, {
    "won by random, %": ((100 * sum(all("random"))) / (GAMES * days.length)).toFixed(2),
    "on its best day, %": (100 * Math.max(...all("random"))) / GAMES,
    "moves in the line": spread(all("moves")),
    drafts: spread(all("drafts")),
    "CPU ms": spread(all("ms")),
    "longest piece, ms": Math.max(...all("piece")).toFixed(1),
  });
}
