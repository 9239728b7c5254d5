// A move that declares a secret may show it, but only by an event that the audit allows to. Each such
// move is played beside a twin whose secrets differ, and what a seat is sent by the two is compared.
import { Stream } from "#shared/engine/chance.ts";
import { equal } from "#shared/engine/json.ts";
import { range } from "#shared/engine/list.ts";
import { heardBy } from "#shared/engine/step.ts";
import { holds, same } from "./claims.ts";
import { attempt, some } from "./trace.ts";

const DRAWS_VARIED = 8;
const NUDGES = [1, 2, 7];

/** The game's own chance, but for one word. */
class Nudged extends Stream {
  constructor(key, drawn, word, nudge) {
    super(key, drawn);
    this.nudged = { word, nudge };
  }

  word() {
    const nudge = this.drawn === this.nudged.word ? this.nudged.nudge : 0;
    return (super.word() + nudge) >>> 0;
  }
}

export function checkTwins({ game, audit }, { move, played }, viewer, twin, cause) {
  const runs = [played, twin];
  const heard = runs.map(({ step }) => heardBy(step.told, viewer));
  const [view, otherView] = runs.map(({ state }) => game.view(state, viewer));
  const parting = range(Math.max(...heard.map((events) => events.length))).find(
    (index) => !equal(heard[0][index], heard[1][index]),
  );
  const named = JSON.stringify(move);
  if (parting === undefined) {
    // A seat may learn its own secret from its view alone. A spectator has none.
    if (viewer === null) same(otherView, view, `${named} leaves a secret in everyone's view`);
    return;
  }
  // Other chance may as well be a die that everyone sees.
  if (cause === "chance" && !equal(view, otherView)) return;
  const events = heard.map((list) => list[parting]);
  holds(
    events.some((event, run) => event && audit.shows(event, runs[run].state, viewer)),
    `After ${named}, ${JSON.stringify(events)} gives seat ${viewer} a secret that no rule shows`,
  );
}

/** A secret can also be born of the move's own chance, as a traitor is. */
export function checkOtherChance(trace, position) {
  const { audit, key, viewers } = trace;
  const { state, seat, move, drawn, played } = position;
  const secretsOf = (run, viewer) =>
    Object.values(audit.secrets).map((secret) => secret(run.state, viewer));
  for (const word of some(range(played.drawn - drawn), DRAWS_VARIED)) {
    for (const nudge of NUDGES) {
      const chance = new Nudged(key, drawn, drawn + word, nudge);
      const twin = attempt(trace, position, seat, move, state, chance);
      for (const viewer of viewers) {
        if (equal(secretsOf(twin, viewer), secretsOf(played, viewer))) continue;
        checkTwins(trace, position, viewer, twin, "chance");
      }
    }
  }
}
