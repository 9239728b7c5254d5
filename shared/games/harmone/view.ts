import type { Chance } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { copy } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import type { CardId } from "./cards.ts";
import { catalogueOf } from "./catalogue.ts";
import { DECK_SIZE, isMonocolour } from "./decks.ts";
import { packed } from "./packing.ts";
import type { PlainView, Side, State, View } from "./shapes.ts";

export function view(state: State, you: Seat | null): View {
  const { options, phase, turn: active, turns, stirred, returns, fighters } = state;
  const sides = state.sides.map(({ actions, discards, victories, deck, hand }) => ({
    actions,
    discards,
    victories,
    deck: deck.length,
    hand: hand.length,
  }));
  const own = you === null ? null : at(state.sides, you);
  const hand = own?.hand ?? [];
  const list = own?.list ?? [];
  const sight = {
    options,
    phase,
    active,
    turns,
    stirred,
    returns,
    fighters,
    sides,
    you,
    hand,
    list,
  };
  return Object.assign(sight, packed(sight));
}

/** A deck that holds the cards shown: a starter if one fits, else a legal deck of their clans. */
function guessList(seen: PlainView, seat: Seat, shown: CardId[], chance: Chance): CardId[] {
  const { starters, cards } = catalogueOf(seen.options);
  const fixed = seen.options.starters?.[seat];
  const fitting = [...starters].filter(
    ([id, list]) => (fixed ?? id) === id && shown.every((card) => list.includes(card)),
  );
  if (fitting.length > 0) return chance.pick(fitting)[1];
  const clans = new Set(shown.map((id) => cards.get(id)?.clan));
  const unlikeliness = (id: CardId): number =>
    (clans.has(cards.get(id)?.clan) ? 0 : 1) +
    (clans.size > 1 && isMonocolour(cards.get(id)) ? 2 : 0);
  const others = chance.shuffle([...cards.keys()].filter((id) => !shown.includes(id)));
  others.sort((a, b) => unlikeliness(a) - unlikeliness(b));
  return [...shown, ...others].slice(0, DECK_SIZE);
}

function imagineSide(seen: PlainView, seat: Seat, chance: Chance): Side {
  const side = at(seen.sides, seat);
  const discards = [...side.discards];
  const victories = [...side.victories];
  const fielded = seen.fighters.filter((fighter) => fighter.seat === seat).map(({ card }) => card);
  const own = seat === seen.you;
  const shown = [...discards, ...victories, ...fielded, ...(own ? seen.hand : [])];
  const undecided = shown.length + side.deck + side.hand === 0;
  const list = [...(own ? seen.list : undecided ? [] : guessList(seen, seat, shown, chance))];
  const deck = chance.shuffle(list.filter((card) => !shown.includes(card)));
  const hand = own ? [...seen.hand] : deck.splice(0, side.hand);
  return { actions: side.actions, discards, victories, list, deck, hand };
}

export function imagine(seen: PlainView, chance: Chance): State {
  const { options, active: turn, turns, stirred, returns } = seen;
  const sides = [0, 1].map((seat) => imagineSide(seen, seat, chance));
  const phase = copy(seen.phase);
  return { options, phase, turn, turns, stirred, returns, fighters: copy(seen.fighters), sides };
}
