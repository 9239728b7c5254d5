import { type Beat, type Beats, fullIf, UNSEEN, type Watcher } from "#client/tabletop/beats.ts";
import { copyState } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { cardLimit, stopsAfter } from "#shared/games/raid/boss-turn.ts";
import { nextToCheer } from "#shared/games/raid/cheers.ts";
import { BOSS_DECK, type BossCard, bossCard } from "#shared/games/raid/content/decks.ts";
import { mend } from "#shared/games/raid/corrections.ts";
import { knockOut } from "#shared/games/raid/damage.ts";
import { afterBossTurn, afterPlayersTurn } from "#shared/games/raid/effects/marks.ts";
import type { Event } from "#shared/games/raid/events.ts";
import type { Move } from "#shared/games/raid/move.ts";
import { strengthOf } from "#shared/games/raid/options.ts";
import { cardAt, freshPokemon, ownerOf, pokemonAt } from "#shared/games/raid/pairs.ts";
import { wearDown } from "#shared/games/raid/ploys.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import { ageMarks, attackPhase } from "#shared/games/raid/turns.ts";

/** In full for the player whose Pokémon it befalls. */
const own =
  (beat: Beat) =>
  ({ pair }: { pair: number }, { view, you }: Watcher<View>): Beat =>
    fullIf(ownerOf(view, pair) === you, beat);

export const beats: Beats<Raid> = {
  picked: UNSEEN,
  warned: UNSEEN,
  began: UNSEEN,
  corrected: UNSEEN,
  round: { ms: 400, brief: 0, sound: "note" },
  announced: { ms: 700, brief: 400, sound: "card" },
  unleashed: { ms: 600, brief: 400, sound: "curse" },
  staggered: { ms: 800, sound: "crash" },
  switched: { ms: 400, brief: 300, sound: "move" },
  attacked: { ms: 300, brief: 0, sound: "whoosh" },
  totalled: { ms: 300, brief: 0, sound: "whoosh" },
  usedAbility: { ms: 600, brief: 0, sound: "spell" },
  passed: { ms: 400, brief: 300 },
  flipped: { ms: 800, brief: 400, sound: "coin" },
  failed: { ms: 500, brief: 300, sound: "bad" },
  bossDamaged: ({ left }) =>
    left > 0
      ? { ms: 500, brief: 350, sound: "hit" }
      : { ms: 800, sound: "crash", vibration: "hit" },
  damaged: (event, watcher) => {
    const isOwn = ownerOf(watcher.view, event.pair) === watcher.you;
    return isOwn
      ? { ms: 500, sound: "hit", vibration: "tap" }
      : { ms: 400, brief: 300, sound: "hit" };
  },
  healed: own({ ms: 400, brief: 0, sound: "heal" }),
  marked: own({ ms: 400, brief: 0, sound: "note" }),
  withstood: own({ ms: 600, brief: 300, sound: "block" }),
  knockedOut: { ms: 800, sound: "bad", vibration: "hit" },
  cheered: { ms: 800, sound: "cheer" },
  doubled: own({ ms: 400, brief: 300, sound: "good" }),
  revived: own({ ms: 400, brief: 0, sound: "sparkle" }),
  bossTurn: { ms: 400, brief: 0 },
  bossAttacked: own({ ms: 700, brief: 400, sound: "card" }),
  replaced: { ms: 700, brief: 0, sound: "card" },
  reshuffled: { ms: 400, brief: 0, sound: "card" },
};

/** The rest draw a card, may flip coins, or wait for what happens on a real table. */
export const awaitsTap = ({ type }: Move, { options }: View): boolean =>
  options.hosted || (type !== "aim" && type !== "pass");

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
