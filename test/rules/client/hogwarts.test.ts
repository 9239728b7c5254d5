import { expect, test } from "vitest";
import { client as quidditch } from "#client/games/hogwarts/quidditch/index.tsx";
import { client as year } from "#client/games/hogwarts/year/index.tsx";
import { language } from "#client/ui/language.ts";
import { heardBy } from "#shared/engine/step.ts";
import { audit as yearAudit } from "#test/rules/audits/hogwarts.ts";
import { audit as matchAudit } from "#test/rules/audits/quidditch.ts";
import { ADULT, before, year as schoolYear } from "#test/rules/hogwarts/story.ts";
import { traceGame } from "#test/rules/laws/trace.ts";

const NAMES = ["Ana", "Bo", "Cy", "Di"];

const GAMES = [
  [quidditch, { corrected: true }, 2, "normal"],
  [quidditch, {}, 2, "random"],
  [year, {}, 4, "random"],
  [year, { mode: "adult", dodge: true, autoDeathEaters: false }, 3, "random"],
  [year, { teams: "pairs" }, 4, "normal"],
  [year, { teams: "solo", mode: "adult" }, 1, "normal"],
].map(([client, options, seats, level]) => {
  const trace = traceGame(client.game, client === year ? yearAudit : matchAudit, {
    options,
    seats,
    level,
    seed: "words",
    mostMoves: 600,
  });
  return [`${client.game.id} ${JSON.stringify(options)} ${level}`, client, trace.positions];
});

/** What seat 0 is shown of a move: the view during each of its events. */
function* beatsOf(client, { state, played }) {
  let view = client.game.view(state, 0);
  for (const event of heardBy(played.step.told, 0)) {
    view = client.during(view, event);
    yield { event, view };
  }
}

test.each(GAMES)(
  "every event, move and position of %s has words in both languages",
  (_name, client, positions) => {
    for (const tongue of ["fr", "en"]) {
      language.value = tongue;
      const said = positions.flatMap((position) => {
        const { state, seat, move } = position;
        const scene = {
          view: client.game.view(state, seat),
          you: seat,
          actors: [seat],
          names: NAMES,
          outcome: null,
        };
        const told = [...beatsOf(client, position)].flatMap(({ event, view }) => {
          const shown = { ...scene, view, you: 0 };
          return [
            client.status(shown),
            client.describe(shown),
            client.tell(event, shown) ?? "Silent.",
          ];
        });
        const advice = client.advise(move, scene);
        return [client.status(scene), advice.what ?? advice, ...told];
      });
      expect(
        said.filter(
          (text) => !/^\S.*[.!]$/u.test(text) || /undefined|null|NaN|\[object/.test(text),
        ),
      ).toEqual([]);
    }
  },
);

const onThePitch = ({ squares, quaffle, bludgers, goals, seekers, actions }) => ({
  squares,
  quaffle,
  bludgers,
  goals,
  seekers,
  actions,
});

function inSight(view) {
  const match = view.match ?? view.phase?.match;
  return {
    match: match && onThePitch(match),
    pupils: view.pupils?.map(({ square, life }) => ({ square, life })),
    points: view.teams?.map(({ points }) => points),
    lying: view.lying,
  };
}

test.each(GAMES)(
  "showing the events of a move of %s leads to the view that it ends on",
  (_name, client, positions) => {
    for (const position of positions) {
      if (position.move.type === "choose") continue;
      const last = [...beatsOf(client, position)].at(-1);
      if (!last || last.event.type === "ended") continue;
      expect(inSight(last.view)).toEqual(inSight(client.game.view(position.played.state, 0)));
    }
  },
);

test("the ending ranks the scores, and says where the leader's points came from", () => {
  language.value = "en";
  const story = before(6, { life: 9, hand: ["strengthening", "ageing"] });
  story.state.teams[0].points = 20;
  story.attempt(6).cast("strengthening").cast("ageing");
  const scene = { view: story.view(0), you: 0, actors: [], names: NAMES };
  const { lines } = year.ending(scene, story.outcome);
  expect(lines.map(({ label, value }) => `${label}: ${value}`.replaceAll("\u00a0", " "))).toEqual([
    "Ana: 220 points, 1 mission",
    "– Destroy the first Horcrux: the diary: +200",
    "– Exams, matches and the rest: +20",
    "Bo: 0 points, 0 missions",
    "Rounds played: 1",
  ]);
});

test("the player who runs a Death Eater is told so", () => {
  language.value = "en";
  const story = schoolYear(["hermione", "ron", "luna"], { ...ADULT, autoDeathEaters: false })
    .guard("owlery", "lucius")
    .land("owlery");
  const status = () => {
    const [you] = story.actors;
    return year.status({ view: story.view(you), you, actors: story.actors, names: NAMES });
  };
  expect(status()).toBe("Attack with your dice, or play a card.");
  story.attack(1, 1, 1, 1);
  expect(status()).toBe("You play the Death Eater: attack!");
});
