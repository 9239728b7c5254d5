import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { drawsByHand } from "#shared/games/raid/boss-turn.ts";
import { ending as endOf, KNOCK_OUT_LIMIT } from "#shared/games/raid/damage.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { pairToPlay } from "#shared/games/raid/turns.ts";
import { bossName, pairName, terms } from "./names.ts";

const words = translated(
  {
    yours: {
      warning: "pick stronger Pokémon, or fight anyway.",
      cheer: "draw a cheer.",
      double: "tap the Pokémon whose damage is doubled.",
      healOne: "tap the Pokémon to heal.",
      attack: "choose an attack.",
      hit: "enter the damage.",
    },
    ask: (pair: string, what: string) => `${pair}: ${what}`,
    pick: "Choose your Pokémon.",
    draw: "Draw a Boss card.",
    endTurn: "Tap any Pokémon that is knocked out, then go on.",
    picking: (names: string) => `Waiting for ${names} to choose.`,
    cheering: (name: string) => `${name} is cheering.`,
    playing: (name: string, pair: number) => `${name} is playing pair ${pair}.`,
    drawing: (name: string) => `${name} is drawing for the Boss.`,
    bossAttacks: (boss: string) => `${boss} attacks!`,
    won: (boss: string) => `${boss} is defeated!`,
    lost: (boss: string) => `Four knock-outs: ${boss} wins.`,
    resigned: "The team gave up.",
    boss: "Boss",
    damage: "Damage done",
    knockOuts: "Knock-outs",
    rounds: "Rounds",
  },
  {
    yours: {
      warning: "changez de Pokémon, ou combattez quand même.",
      cheer: "piochez un Encouragement.",
      double: "touchez le Pokémon dont les dégâts sont doublés.",
      healOne: "touchez le Pokémon à soigner.",
      attack: "choisissez une attaque.",
      hit: "saisissez les dégâts.",
    },
    ask: (pair, what) => fr`${pair} : ${what}`,
    pick: "Choisissez vos Pokémon.",
    draw: "Piochez une carte du Boss.",
    endTurn: "Touchez tout Pokémon mis K.O., puis continuez.",
    picking: (names) => `On attend le choix de ${names}.`,
    cheering: (name) => `${name} encourage.`,
    playing: (name, pair) => `${name} joue le duo ${pair}.`,
    drawing: (name) => `${name} pioche pour le Boss.`,
    bossAttacks: (boss) => fr`${boss} attaque !`,
    won: (boss) => fr`${boss} est vaincu !`,
    lost: (boss) => fr`Quatre K.O. : ${boss} l'emporte.`,
    resigned: "L'équipe a abandonné.",
    boss: "Boss",
    damage: "Dégâts infligés",
    knockOuts: "K.O.",
    rounds: "Tours",
  },
);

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
    return say.ask(pairName(pair), say.yours[typed ? "hit" : task]);
  }
  if (phase.name === "warning") return say.picking(others);
  return phase.name === "attack" ? say.playing(others, pair + 1) : say.cheering(others);
}

export function ending(scene: Scene<Raid>, { reason }: Outcome): Ending {
  const { options, level, boss, knockOuts, round } = scene.view;
  const say = words.value;
  return {
    why: why(scene, reason),
    lines: [
      { label: say.boss, value: `${bossName(options)} · ${terms.value.level(level)}` },
      { label: say.damage, value: `${boss.damage} / ${boss.hp}` },
      { label: say.knockOuts, value: `${knockOuts} / ${KNOCK_OUT_LIMIT}` },
      { label: say.rounds, value: String(round) },
    ],
  };
}
