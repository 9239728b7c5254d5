import type { Seat } from "#shared/engine/game.ts";
import { at, remove } from "#shared/engine/list.ts";
import { OBJECTS, type ObjectId } from "../../core/content/objects.ts";
import { HELD_DECKS, type HeldDeck } from "../../core/content/places.ts";
import { addToHand, deckOf, takeFromHand } from "../hand.ts";
import { MOST_HELD, roomFault } from "../objects.ts";
import { isAdult } from "../options.ts";
import type { MoveOf, Phase, PublicState, Pupil, Rule, State, YearStep } from "../shapes.ts";
import { pupilAt, teammates } from "../teams.ts";
import { endTurn } from "../turn.ts";

type Spoils = Extract<Phase, { type: "spoils" }>;
type Loot = MoveOf<"steal">["loot"];

export const isObject = (loot: Loot): loot is ObjectId => loot in OBJECTS;

function spoilsOf({ phase }: PublicState): Spoils {
  if (phase.type !== "spoils") throw new Error("There are no spoils");
  return phase;
}

function lootOf(loser: Pupil, second: Spoils["second"]): Loot[] {
  const cards = HELD_DECKS.filter((deck) => loser.backs[deck] > 0);
  if (second) return second === "object" ? loser.objects : cards;
  const tokens = (["floo", "portkey"] as const).filter((token) => loser[token] > 0);
  return [...loser.objects, ...tokens, ...cards];
}

export function claimSpoils(
  state: State,
  winner: Seat,
  loser: Seat,
  step: YearStep,
  second: Spoils["second"] = null,
): void {
  if (lootOf(pupilAt(state, loser), second).length === 0) endTurn(state, step);
  else state.phase = { type: "spoils", winner, loser, second };
}

/** A card is chosen by its back. */
function stealCard(state: State, seat: Seat, from: Seat, deck: HeldDeck, step: YearStep): void {
  step.consultSecret();
  const card = step.chance.pick(at(state.hands, from).filter((each) => deckOf(each) === deck));
  takeFromHand(state, from, card);
  addToHand(state, seat, card);
  const stole = { type: "stole", seat, from, loot: deck } as const;
  const witnesses = [...teammates(state, seat), ...teammates(state, from)];
  step.whisper(witnesses, { ...stole, card }, stole);
}

/** One prize in first cycle. In adult mode, a token, or two objects, or two cards. */
export const steal: Rule<"steal"> = {
  offers(known, seat) {
    const { loser, second } = spoilsOf(known);
    const held = pupilAt(known, seat).objects;
    return lootOf(pupilAt(known, loser), second).flatMap((loot): MoveOf<"steal">[] =>
      isObject(loot) && held.length >= MOST_HELD
        ? held.map((leave) => ({ type: "steal", loot, leave }))
        : [{ type: "steal", loot }],
    );
  },
  fault(known, seat, { loot, leave }) {
    const { loser, second } = spoilsOf(known);
    if (!lootOf(pupilAt(known, loser), second).includes(loot)) return "nothing_to_take";
    const haul = { take: isObject(loot) ? [loot] : [], leave: leave ? [leave] : [] };
    return roomFault(pupilAt(known, seat).objects, haul);
  },
  apply(state, seat, { loot, leave }, step) {
    const { loser: from, second } = spoilsOf(state);
    const [winner, loser] = [pupilAt(state, seat), pupilAt(state, from)];
    const isToken = loot === "floo" || loot === "portkey";
    if (isToken || isObject(loot)) step.emit({ type: "stole", seat, from, loot });
    if (isToken) {
      loser[loot]--;
      winner[loot]++;
    } else if (isObject(loot)) {
      remove(loser.objects, loot);
      winner.objects.push(loot);
    } else {
      stealCard(state, seat, from, loot, step);
    }
    if (leave) {
      remove(winner.objects, leave);
      loser.objects.push(leave);
      step.emit({ type: "gave", seat, to: from, object: leave });
    }
    if (isToken || second || !isAdult(state.options)) endTurn(state, step);
    else claimSpoils(state, seat, from, step, isObject(loot) ? "object" : "card");
  },
};
