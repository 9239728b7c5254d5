import { listOf } from "#client/ui/phrasing.ts";
import { seeded } from "#shared/engine/chance.ts";
import { at } from "#shared/engine/list.ts";
import { heardBy, RecordedStep } from "#shared/engine/step.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import type { Event } from "#shared/games/harmone/events.ts";
import { depth, fighterAt, LENGTH, laneOf, other } from "#shared/games/harmone/field.ts";
import type { CardMove, Move } from "#shared/games/harmone/move.ts";
import { moves } from "#shared/games/harmone/moves.ts";
import { play } from "#shared/games/harmone/play.ts";
import type { PlainView, State } from "#shared/games/harmone/shapes.ts";
import { lifeOf } from "#shared/games/harmone/stats.ts";
import { imagine } from "#shared/games/harmone/view.ts";
import { nearSeat } from "../board/spots.ts";
import { hintsWords } from "../words/hints.ts";
import { cardWords, rulesOf } from "./cards.ts";
import { nameOf } from "./names.ts";

const words = hintsWords.of("reasons");

interface Rehearsal {
  after: State;
  events: Event[];
  /** Whether the foe was asked for a reaction, which is taken to be a pass. */
  answerable: boolean;
}

/** Plays the move on a guess at the hidden cards. A reason rests only on what happens on the field. */
function rehearse(view: PlainView, move: Move): Rehearsal {
  const you = nearSeat(view);
  const step = new RecordedStep<Event>(seeded("reason"));
  const after = imagine(view, step.chance);
  play(after, you, move, step);
  const answerable = after.phase.type === "reaction";
  if (answerable) play(after, other(you), { type: "pass" }, step);
  return { after, events: heardBy(step.told, null), answerable };
}

/** The names of one seat's fighters that left the field in this way. */
function leavers(
  view: PlainView,
  events: Event[],
  type: "scored" | "eliminated",
  own: boolean,
): string[] {
  return events.flatMap((event) =>
    event.type === type && (event.seat === view.you) === own
      ? [nameOf(catalogueOf(view.options), event.card)]
      : [],
  );
}

/** A win, a Victory card or an elimination, if the move brings one. */
function prize(view: PlainView, { after, events, answerable }: Rehearsal): string | null {
  const text = words.value;
  const [scorer] = leavers(view, events, "scored", true);
  const fallen = leavers(view, events, "eliminated", false);
  const wins = scorer && after.phase.type === "over" && after.phase.outcome.reason === "victories";
  const gained = wins
    ? text.wins
    : (scorer && text.scores(scorer)) || (fallen.length > 0 && text.eliminates(listOf(fallen)));
  if (!gained) return null;
  return answerable ? `${gained} ${text.unless}` : gained;
}

function cardReason(view: PlainView, move: CardMove, { events }: Rehearsal): string {
  const text = words.value;
  const you = nearSeat(view);
  const catalogue = catalogueOf(view.options);
  const { card } = catalogue.profile(move.card);
  if (view.phase.type === "reaction") {
    const lost = leavers(view, events, "eliminated", true);
    const doomed = leavers(view, rehearse(view, { type: "pass" }).events, "eliminated", true);
    const saved = doomed.find((name) => !lost.includes(name));
    if (saved) return text.saves(saved);
  }
  if (move.type === "play" || card.type !== "fighter") return rulesOf(card);
  const runner = view.fighters.find(
    ({ seat, square }) =>
      seat !== you && depth(seat, square) > 0 && laneOf(square) === laneOf(move.square),
  );
  if (runner) return text.guards(nameOf(catalogue, runner.card));
  return `${text.body(cardWords.value.figures(card.attack, card.hp))} ${rulesOf(card)}`.trim();
}

function fighterReason(
  view: PlainView,
  square: number,
  walks: boolean,
  { after }: Rehearsal,
): string {
  const text = words.value;
  const you = nearSeat(view);
  const met = fighterAt(view, other(you), square);
  const foe = after.fighters.find(({ seat, card }) => seat !== you && card === met?.card);
  if (!foe) return text.runs(LENGTH - depth(you, square));
  const wounds = text.wounds(nameOf(catalogueOf(view.options), foe.card), lifeOf(after, foe));
  return walks ? `${text.engages} ${wounds}` : wounds;
}

function starterReason(view: PlainView, id: string): string {
  const catalogue = catalogueOf(view.options);
  const list = catalogue.starters.get(id) ?? [];
  const fighters = list.filter((card) => catalogue.profile(card).isFighter).length;
  return words.value.starter(fighters, list.length - fighters);
}

/** What a move gains, from what its player can see. */
export function reasonFor(move: Exclude<Move, { type: "deck" }>, view: PlainView): string {
  const text = words.value;
  switch (move.type) {
    case "starter":
      return starterReason(view, move.id);
    case "begin":
      return move.first ? text.first : text.second;
    case "draw":
      return text.draw(at(view.sides, nearSeat(view)).hand);
    case "end":
      return moves(view).length > 1 ? text.end : text.stuck;
    case "pass":
      return moves(view).length > 1 ? text.pass : text.noReaction;
  }
  const rehearsal = rehearse(view, move);
  const gained = prize(view, rehearsal);
  if (gained) return gained;
  if (move.type === "move") return fighterReason(view, move.to, true, rehearsal);
  if (move.type === "attack") return fighterReason(view, move.square, false, rehearsal);
  return cardReason(view, move, rehearsal);
}
