import { parse } from "valibot";
import { range, sum } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { playOut } from "#shared/engine/self-play.ts";
import { suspicions } from "#shared/games/aelwyn/bot/suspicion.ts";
import { DIFFICULTIES } from "#shared/games/aelwyn/content/levels.ts";
import { heroOf } from "#shared/games/aelwyn/party.ts";
import { pileOf, strangers } from "#shared/games/aelwyn/possession.ts";
import { all, easyLength, exampleBot, longestDecision, seatCounts, TARGETS } from "./figures.ts";

// A win is the heroes': `simulate` counts wins by seat, where a traitor's count too.

const percent = (list, test) => (100 * list.filter(test).length) / list.length;

/** The player that a view's suspicions point at, or null if it is likelier that there is no traitor. */
function accused(view) {
  const odds = range(view.seats).map(() => 0);
  for (const suspicion of suspicions(view)) odds[suspicion.hero.seat] += suspicion.odds;
  const highest = Math.max(...odds);
  return highest > 1 - sum(odds) ? odds.indexOf(highest) : null;
}

/** The chance that the best guess is right: the player with the most plaques, or nobody. */
function guessedRight(view, traitor) {
  const held = range(view.seats).map(
    (seat) => strangers(view).filter((hero) => hero.seat === seat).length,
  );
  const most = Math.max(...held);
  const undealt = pileOf(view).plaques - view.heroes.length;
  const guesses = [...held.keys()].filter((seat) => held[seat] === most);
  const best = undealt > most ? [null] : guesses;
  return best.includes(traitor) ? 1 / best.length : 0;
}

/** One game: whether the heroes won, whether anyone was possessed, and a loyal Healer's hunches. */
export function watch(game, options, players, seed, { hunches = false } = {}) {
  const seen = { possessed: false, hunches: [] };
  const play = (state, seat, move, step) => {
    const view = hunches && state.phase.type === "heal" && game.view(state, seat);
    if (view && !view.possessed && strangers(view).length > 0) {
      const traitor = state.possessed && heroOf(state, state.possessed).seat;
      seen.hunches.push({
        read: Number(accused(view) === traitor),
        guessed: guessedRight(view, traitor),
      });
    }
    const refusal = game.play(state, seat, move, step);
    seen.possessed ||= state.possessed !== null;
    return refusal;
  };
  const { outcome } = playOut({ ...game, play }, { options, levels: players, seed });
  return { ...seen, won: outcome?.reason === "sealed" };
}

export function watchAll(game, options, player, { seats, games, seed, ...more }) {
  return range(games).map((index) =>
    watch(game, options, all(seats, player), `${seed}/${index}`, more),
  );
}

export const heroesWin = (played) => percent(played, ({ won }) => won);
export const possessedIn = (played) => percent(played, ({ possessed }) => possessed);

/** How often the Healer names the traitor's seat, or nobody, rightly: by reading, and by guessing. */
export function hunchesRight(played) {
  const hunches = played.flatMap((each) => each.hunches);
  return ["read", "guessed"].map(
    (how) => (100 * sum(hunches.map((each) => each[how]))) / hunches.length,
  );
}

/** Every level and size of party, under the released rulings and under each preset's house rules. */
function everyTable(game) {
  const rulesets = [
    {},
    ...game.presets.filter(({ options }) => !options.level).map(({ options }) => options),
  ];
  return rulesets.flatMap((rules) =>
    DIFFICULTIES.flatMap((level) =>
      ["all", "one-each"].map((heroes) => parse(game.options, { ...rules, level, heroes })),
    ),
  );
}

export function rows(game, options) {
  const counts = seatCounts(game, options);
  const played = new Map();
  const by = (player, run) => {
    const key = `${player} ${run.seats} ${run.games}`;
    if (!played.has(key)) played.set(key, watchAll(game, options, player, run));
    return played.get(key);
  };
  const each = (figure, games, target, measure, at = counts) =>
    at.map((seats) => ({ figure, seats, games, target, measure }));
  const dull = async (table, run) =>
    heroesWin(watchAll(game, table, await exampleBot("thief-alone"), run));
  const GAMES = 800;
  return [
    ...each("Won by `normal`, %", GAMES, TARGETS.cooperative, (run) =>
      heroesWin(by("normal", run)),
    ),
    ...each("Won by `random`, %", 400, TARGETS.random, (run) => heroesWin(by("random", run))),
    ...each(
      "`strong` over `normal`, points",
      GAMES,
      TARGETS.strongerTeam,
      (run) => heroesWin(by("strong", run)) - heroesWin(by("normal", run)),
    ),
    ...each(
      "`normal` over `thief-alone`, points",
      GAMES,
      TARGETS.dull,
      async (run) => heroesWin(by("normal", run)) - (await dull(options, run)),
    ),
    ...each("Games with a possessed hero, %", GAMES, [50, 100], (run) =>
      possessedIn(by("normal", run)),
    ),
    ...each(
      "The Healer names the traitor, or nobody, rightly: by its play, and by the best guess, %",
      200,
      null,
      (run) => hunchesRight(watchAll(game, options, "normal", { ...run, hunches: true })),
      counts.slice(1),
    ),
    ...each(
      "Longest `strong` decision, ms",
      10,
      TARGETS.decisionMs,
      (run) => longestDecision(game, { options, ...run }),
      [2, 6],
    ),
    ...each(
      "Moves of `random` over `normal`, worst of 24 sets of options",
      20,
      TARGETS.easyLength,
      (run) =>
        Math.max(...everyTable(game).map((table) => easyLength(game, { options: table, ...run }))),
    ),
    ...each(
      "Won by `thief-alone` with the default options, and at the `heroic` level, %",
      200,
      null,
      (run) =>
        Promise.all(
          ["printed", "heroic"].map((level) => dull(parse(game.options, { level }), run)),
        ),
      [6],
    ),
    ...game.presets
      .slice(1)
      .flatMap((preset) =>
        each(
          `Preset \`${preset.id}\`: won by \`random\`, \`normal\` and \`strong\`, %`,
          200,
          null,
          (run) =>
            ["random", "normal", "strong"].map((level) =>
              heroesWin(watchAll(game, optionsOf(game, preset), level, run)),
            ),
          [4],
        ),
      ),
  ];
}
