import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { at } from "#shared/engine/list.ts";
import { unsealed, upright } from "#shared/games/aelwyn/chests.ts";
import { healingOffer } from "#shared/games/aelwyn/healing.ts";
import { actor, decider, heroOf, isStanding } from "#shared/games/aelwyn/party.ts";
import { isPuppet } from "#shared/games/aelwyn/possession.ts";
import type { Aelwyn, View } from "#shared/games/aelwyn/shapes.ts";
import { isThrowing } from "../staging.ts";
import { statusWords } from "../words/status.ts";
import { capitalised, names, the } from "./names.ts";

const words = statusWords.of("status");

function task(view: View, phase: Exclude<View["phase"], { type: "over" }>): string {
  const { yours, to } = words.value;
  if (phase.type === "rock") return yours[phase.rock];
  if (phase.type === "heal") return healingOffer(view).takers.length > 0 ? yours.heal : yours.cure;
  if (phase.type === "place") return to(names.value.hero[phase.hero], yours.place(phase.face));
  const hero = decider(view);
  if (!hero || phase.type === "wave" || phase.type === "walls") return yours[phase.type];
  const blind = phase.type === "roll" && view.spells.includes("demon");
  return to(names.value.hero[hero], blind ? yours.blind : yours[phase.type]);
}

export function status({ view, you, names: players }: Scene<Aelwyn>): string {
  const seat = actor(view);
  const hero = decider(view);
  const { type } = view.phase;
  if (view.phase.type === "over") return words.value.why[view.phase.ending];
  if (type === "wave" && view.wave !== null) return words.value.resolving;
  if (hero && isThrowing(view)) return words.value.throwing(capitalised(the(hero)));
  if (hero && isPuppet(view, hero) && type !== "wave" && type !== "heal")
    return words.value.puppet(the(hero));
  if (seat === null || seat === you) return `${task(view, view.phase)}.`;
  const name = at(players, seat);
  if (!hero) return words.value.choosing(name);
  return type === "wave" ? words.value.waving(name) : words.value.playing(name, the(hero));
}

export function ending({ view, names: players }: Scene<Aelwyn>): Ending {
  const { why, resigned, lines: labels } = words.value;
  const lines = [
    { label: labels.level, value: names.value.level[view.options.level] },
    { label: labels.rounds, value: String(view.round) },
    { label: labels.sealed, value: `${4 - unsealed(view).length} / 4` },
    { label: labels.upright, value: `${upright(view).length} / 4` },
    {
      label: labels.heroes,
      value: `${view.heroes.filter(isStanding).length} / ${view.heroes.length}`,
    },
  ];
  if (view.possessed) {
    const owner = view.seats > 1 ? ` (${players[heroOf(view, view.possessed).seat]})` : "";
    lines.push({ label: labels.possessed, value: capitalised(the(view.possessed)) + owner });
  }
  return { why: view.phase.type === "over" ? why[view.phase.ending] : resigned, lines };
}
