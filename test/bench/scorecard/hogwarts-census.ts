// What happens in school years between bots, counted from their events.
import { Stream, seeded, streamKey } from "#shared/engine/chance.ts";
import { range, sum } from "#shared/engine/list.ts";
import { choiceOf } from "#shared/engine/self-play.ts";
import { quietStep } from "#shared/engine/step.ts";
import { MISSIONS } from "#shared/games/hogwarts/year/content/missions.ts";

const FOES = ["mission", "duel", "death-eater"];

const add = (counts, key, amount = 1) => {
  counts[key] = (counts[key] ?? 0) + amount;
};

function playYear(game, { options, levels, seed }, emit) {
  const step = { ...quietStep(seeded(seed)), emit };
  const thinking = new Stream(streamKey("bots", seed));
  const state = game.setup(options, levels.length, step);
  for (let [seat] = game.actors(state); seat !== undefined; [seat] = game.actors(state)) {
    const move = choiceOf(game, levels[seat], game.view(state, seat), thinking);
    const refusal = game.play(state, seat, move, step);
    if (refusal) throw new Error(`${JSON.stringify(move)} is refused: ${refusal.refused}`);
  }
  return state;
}

export function census(game, { options, seats, seed, games }) {
  const levels = range(seats).map(() => "normal");
  const [wins, fought, lost, points, tried] = [range(seats).fill(0), {}, {}, {}, {}];
  let foe = null;
  const emit = (event) => {
    if (event.type === "scored") add(points, event.for, event.amount);
    if (event.type === "fightStarted") {
      foe = event.foe.kind;
      add(fought, foe);
      if (foe === "mission") add(tried, event.foe.mission);
    }
    if (event.type === "fightEnded" && event.winners.length === 0) add(lost, foe);
  };
  const years = range(games).map((index) => {
    const state = playYear(game, { options, levels, seed: `${seed}/${index}` }, emit);
    const { winners } = game.outcome(state);
    for (const seat of winners) wins[seat] += 1 / winners.length;
    return { round: state.round, teams: state.teams, winner: state.teams[winners[0]] };
  });
  const teams = years.flatMap((year) => year.teams);
  const percent = (part, whole) => (100 * (part ?? 0)) / whole;
  return {
    shares: wins.map((won) => (won * seats) / games),
    rounds: years.map(({ round }) => round).sort((a, b) => a - b)[Math.floor(games / 2)],
    withMission: percent(teams.filter(({ done }) => done.length > 0).length, teams.length),
    winnersOfOne: percent(years.filter(({ winner }) => winner?.done.length <= 1).length, games),
    // One of two players loses every fight between them, so those are left out.
    fightsLost: percent(
      sum(FOES.map((kind) => lost[kind] ?? 0)),
      sum(FOES.map((kind) => fought[kind] ?? 0)),
    ),
    schoolPoints: percent(
      sum(["exam", "quidditch", "action"].map((merit) => points[merit] ?? 0)),
      sum(Object.values(points)),
    ),
    tried: MISSIONS.map(({ number }) => tried[number] ?? 0),
  };
}
