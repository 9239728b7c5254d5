import { whyNoAbility, whyNoAttack, whyNoRetreat } from "./attacks.ts";
import { suggestedDuo } from "./campaign/roster.ts";
import { cheerTargets } from "./cheers.ts";
import { type Duo, readyMade } from "./content/teams.ts";
import { ending } from "./damage.ts";
import { type Action, offersChoice } from "./effects/card.ts";
import type { Move, MoveOf } from "./move.ts";
import { stageOf } from "./options.ts";
import { activeSpot, cardAt, isFit, ownerOf, SPOTS } from "./pairs.ts";
import type { AttackPhase, PublicState, View } from "./shapes.ts";
import { pickingPairs } from "./teams.ts";
import { actors } from "./turns.ts";

/** Any damage may be typed in light mode. These are the ready-made teams' best attacks. */
const USUAL_HITS = [90, 130, 150];

/** In light mode, drawing also ends the players' turn, for a host who types in one total. */
export function mayDraw({ phase, mode, options }: PublicState): boolean {
  if (phase.name === "boss") return !phase.done;
  return phase.name === "attack" && mode === "light" && !options.bossSeat;
}

/** A free coin serves the texts that people carry out themselves. */
export function mayFlip(fight: PublicState): boolean {
  const { phase } = fight;
  if (fight.mode === "light") return true;
  if (phase.name !== "attack") return false;
  const isManual = ({ handling }: Action): boolean => handling === "manual";
  return [0, 1].some((slot) => {
    const { attacks, abilities } = cardAt(fight, { pair: phase.pair, slot });
    return attacks.some(isManual) || abilities.some(isManual);
  });
}

function answered(move: MoveOf<"attack" | "ability">, action: Action): Move[] {
  if (action.handling === "manual") {
    return [{ ...move, result: { damage: "damage" in action ? action.damage : 0 } }];
  }
  return offersChoice(action) ? [move, { ...move, chosen: true }] : [move];
}

function pairMoves(view: PublicState, phase: AttackPhase): Move[] {
  const { pair } = phase;
  const list: Move[] = [];
  cardAt(view, activeSpot(view, pair)).attacks.forEach((action, attack) => {
    if (whyNoAttack(view, pair, attack)) return;
    list.push(...answered({ type: "attack", attack }, action));
  });
  if (list.length === 0) list.push({ type: "pass" });
  if (!whyNoRetreat(view, phase)) list.push({ type: "retreat" });
  for (const slot of [0, 1]) {
    cardAt(view, { pair, slot }).abilities.forEach((action, ability) => {
      if (whyNoAbility(view, phase, slot, ability)) return;
      list.push(...answered({ type: "ability", slot, ability }, action));
    });
  }
  return list;
}

/** Outside the campaign, any two cards may be picked. The list holds the ready-made teams. */
function picks(view: View): Move[] {
  const stage = stageOf(view.options);
  const offers = (pair: number): Duo[] =>
    stage ? [suggestedDuo(view, pair, stage)] : readyMade(view.options, pair);
  return pickingPairs(view)
    .filter((pair) => ownerOf(view, pair) === view.you)
    .flatMap((pair) => offers(pair).map((cards): Move => ({ type: "pick", pair, cards })));
}

function phaseMoves(view: View): Move[] {
  const { phase } = view;
  switch (phase.name) {
    case "pick":
      return picks(view);
    case "warning":
      return [...picks(view), { type: "insist" }];
    case "cheer":
      return [{ type: "cheer" }];
    case "aim":
      return cheerTargets(view, phase.cheer).map((spot) => ({ type: "aim", ...spot }));
    case "attack":
      if (view.mode === "full") return pairMoves(view, phase);
      return USUAL_HITS.map((damage) => ({ type: "hit", damage }));
    case "boss":
      return phase.done ? [{ type: "endTurn" }] : [];
  }
}

export function knockOutCalls(fight: PublicState): Move[] {
  if (fight.mode !== "light" || ending(fight)) return [];
  return SPOTS.filter((spot) => isFit(fight, spot)).map((spot) => ({ type: "knockOut", ...spot }));
}

/** In light mode any seat may call a knock-out, since the card lies in front of its owner. */
export function calls(view: View): Move[] {
  return view.you === null ? [] : knockOutCalls(view);
}

export function moves(view: View): Move[] {
  if (view.you === null || !actors(view).includes(view.you)) return [];
  const list = phaseMoves(view);
  if (mayDraw(view)) list.push({ type: "draw" });
  if (mayFlip(view)) list.push({ type: "coin" });
  return [...list, ...calls(view)];
}
