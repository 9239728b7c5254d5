import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { drawsByHand } from "#shared/games/raid/boss-turn.ts";
import { damageByPair } from "#shared/games/raid/credit.ts";
import { ending as endOf, KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import { dealer } from "#shared/games/raid/outcome.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { pairToPlay } from "#shared/games/raid/turns.ts";
import { statusWords } from "../words/status.ts";
import { bossName, mention, pairName, terms } from "./names.ts";

const words = statusWords.of("status");

function why({ view }: Scene<Raid>, reason: string): string {
  if (reason === "resigned") return words.value.resigned;
  return words.value[reason === "boss_defeated" ? "won" : "lost"](bossName(view.options));
}

export function status(scene: Scene<Raid>): string {
  const { view, you, actors, names, outcome } = scene;
  const say = words.value;
  const over = outcome?.reason ?? endOf(view);
  if (over) return why(scene, over);

  const { phase } = view;
  const yours = you !== null && actors.includes(you);
  const others = listOf(actors.map((seat) => names[seat] ?? ""));
  if (phase.name === "pick") return yours ? say.pick : say.picking(others);
  if (phase.name === "boss") {
    if (!drawsByHand(view)) return say.bossAttacks(bossName(view.options));
    if (!yours) return say.drawing(others);
    return phase.done ? say.endTurn : say.draw;
  }
  const pair = pairToPlay(view);
  if (pair === null) return terms.value.round(view.round);
  if (yours) {
    const typed = phase.name === "attack" && view.mode === "light";
    const task = phase.name === "aim" ? phase.cheer : phase.name;
    return say.ask(pairName(pair, view.options), say.yours[typed ? "hit" : task]);
  }
  if (phase.name === "warning") return say.picking(others);
  if (phase.name !== "attack") return say.cheering(others);
  const given = view.options.pairNames[pair];
  if (!given) return say.playing(others, pair + 1);
  return given === others ? say.attacking(others) : say.playingFor(others, given);
}

export function ending(scene: Scene<Raid>, { reason }: Outcome): Ending {
  const { options, level, boss, knockOuts, round } = scene.view;
  const say = words.value;
  const dealt = damageByPair(scene.view);
  const byPair = dealt.map((damage, pair) => ({
    label: terms.value.damageBy(mention(pair, options)),
    value: String(damage),
  }));
  return {
    why: why(scene, reason),
    lines: [
      { label: say.boss, value: `${bossName(options)} · ${terms.value.level(level)}` },
      { label: say.damage, value: `${boss.damage} / ${boss.hp}` },
      { label: say.knockOuts, value: `${knockOuts} / ${KNOCK_OUT_LIMIT}` },
      { label: say.rounds, value: String(round) },
      // A raid that began before the pairs' damage was kept has none to show.
      ...(dealt.some((damage) => damage > 0) ? byPair : []),
    ],
  };
}

export function victor({ view }: Scene<Raid>, { winners }: Outcome): string | null {
  const host = dealer(view.options, view.players + 1);
  return winners.some((seat) => seat === host) ? bossName(view.options) : null;
}
