import type { Sound } from "#client/ui/sound.ts";
import { copyState } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { cardLimit, stopsAfter } from "#shared/games/raid/boss-turn.ts";
import { nextToCheer } from "#shared/games/raid/cheers.ts";
import { BOSS_DECK, type BossCard, bossCard } from "#shared/games/raid/content/decks.ts";
import { mend } from "#shared/games/raid/corrections.ts";
import { knockOut } from "#shared/games/raid/damage.ts";
import { afterBossTurn, afterPlayersTurn } from "#shared/games/raid/effects/marks.ts";
import type { Event } from "#shared/games/raid/events.ts";
import { strengthOf } from "#shared/games/raid/options.ts";
import { cardAt, freshPokemon, pokemonAt } from "#shared/games/raid/pairs.ts";
import { wearDown } from "#shared/games/raid/ploys.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import { ageMarks, attackPhase } from "#shared/games/raid/turns.ts";

const BEATS: Record<Event["type"], [milliseconds: number, sound?: Sound]> = {
  picked: [0],
  warned: [0],
  began: [0],
  corrected: [0],
  round: [600],
  announced: [800, "card"],
  unleashed: [700],
  staggered: [800, "good"],
  switched: [400, "move"],
  attacked: [400],
  usedAbility: [600, "good"],
  passed: [400],
  flipped: [800, "dice"],
  failed: [500, "bad"],
  bossDamaged: [600, "hit"],
  damaged: [600, "hit"],
  healed: [400, "good"],
  marked: [400],
  withstood: [600, "good"],
  knockedOut: [800, "bad"],
  cheered: [800, "good"],
  doubled: [400, "good"],
  revived: [400, "good"],
  bossTurn: [500],
  bossAttacked: [800, "card"],
  replaced: [700, "card"],
  reshuffled: [400, "card"],
};

export function pace({ type }: Event): number {
  return BEATS[type][0];
}

export function sound({ type }: Event): Sound | null {
  return BEATS[type][1] ?? null;
}

/** A record of rules 1 does not say which of two like cards was drawn, and either will do. */
function lookalike({ played }: View, drawn: BossCard): string | undefined {
  return BOSS_DECK.find((id) => {
    const { pair, attack, again } = bossCard(id);
    const alike = pair === drawn.pair && attack === drawn.attack && again === drawn.again;
    return alike && !played.includes(id);
  });
}

function showTurn(view: View, event: Event): void {
  switch (event.type) {
    case "began":
      view.level = event.level;
      view.boss.hp = strengthOf(view.options, event.level).hp;
      break;
    case "round":
      ageMarks(view, afterBossTurn);
      view.round = event.round;
      view.phase = nextToCheer(view) ? { name: "cheer" } : attackPhase(0);
      view.cheers = [];
      break;
    case "announced":
      view.intent = { ...event.intent };
      break;
    case "bossTurn":
      ageMarks(view, afterPlayersTurn);
      view.phase = { name: "boss", done: cardLimit(view) === 0 };
      view.doubled = null;
      view.played = [];
      break;
    case "bossAttacked": {
      const id = event.id ?? lookalike(view, event);
      if (id) view.played.push(id);
      view.phase = { name: "boss", done: stopsAfter(view, event) };
      break;
    }
    case "corrected":
      mend(view, event.correction, { emit() {} });
      break;
  }
}

function showPieces(view: View, event: Event): void {
  switch (event.type) {
    case "switched":
      Object.assign(at(view.pairs, event.pair), { active: event.slot, marks: [] });
      break;
    case "bossDamaged":
      view.boss.damage = view.boss.hp - event.left;
      wearDown(view, event.amount);
      break;
    case "damaged": {
      const pokemon = pokemonAt(view, event);
      pokemon.damage = Math.min(cardAt(view, event).hp, pokemon.damage + event.amount);
      break;
    }
    case "healed":
      pokemonAt(view, event).damage -= event.amount;
      break;
    case "marked":
      (event.mark.kind === "weaken" ? view.boss : at(view.pairs, event.pair)).marks.push(
        event.mark,
      );
      break;
    case "knockedOut":
      knockOut(view, event, { emit() {} });
      view.knockOuts = event.count;
      break;
    case "cheered":
      pokemonAt(view, event).status = "cheered";
      view.cheers.push(event.cheer);
      break;
    case "doubled":
      view.doubled = event.pair;
      break;
    case "revived":
      Object.assign(pokemonAt(view, event), { status: "fit", damage: 0 });
      break;
  }
}

/** The table as it stands once an event has happened. */
export function during(view: View, event: Event): View {
  const next = copyState(view);
  // A record of rules 1 does not give the cards of a pick, so its fight begins with the real view.
  if (event.type === "picked" && event.cards) {
    at(next.pairs, event.pair).pokemon = event.cards.map(freshPokemon);
  } else if (view.pairs.every(({ pokemon }) => pokemon.length > 0)) {
    showTurn(next, event);
    showPieces(next, event);
  }
  return next;
}
