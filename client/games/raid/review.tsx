import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Feat, Reading, Review } from "#client/tabletop/review.ts";
import { Icon } from "#client/ui/icon.tsx";
import { melody } from "#client/ui/synth.ts";
import type { Seat } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import { damageByPair } from "#shared/games/raid/credit.ts";
import type { Event } from "#shared/games/raid/events.ts";
import { ownerOf } from "#shared/games/raid/pairs.ts";
import type { Raid, View } from "#shared/games/raid/shapes.ts";
import knockedOut from "~icons/game-icons/knocked-out-stars";
import shield from "~icons/game-icons/shield";
import trophy from "~icons/game-icons/trophy-cup";
import { BossArt } from "./art/boss-art.tsx";
import { bossAttackIcon, CHEER_ICONS, SWAP_ICON, TYPE_ICONS } from "./art/icons.ts";
import { bossName, cardIn } from "./narration/names.ts";
import { Portrait } from "./pieces/card-face.tsx";
import { reviewWords } from "./words/review.ts";
import "./review.css";

const words = reviewWords.of("review");

/** To the player whose pair is acting, since a blow's event does not say who struck it. */
function toActor(before: View, amount: number): [Seat, number] | null {
  return "pair" in before.phase ? [ownerOf(before, before.phase.pair), amount] : null;
}

/** One total for several players' pairs is the feat of none of them. */
function isOwnBlow(event: Event, before: View): event is Extract<Event, { type: "bossDamaged" }> {
  return event.type === "bossDamaged" && !(event.shared && before.players > 1);
}

/** To the player whose Pokémon an event of this type is about. */
const toOwner =
  (type: Event["type"]): Feat<Raid>["credit"] =>
  (event, before) =>
    event.type === type && "slot" in event
      ? [ownerOf(before, event.pair), "amount" in event ? event.amount : 1]
      : null;

const feats: Feat<Raid>[] = [
  {
    icon: bossAttackIcon(2),
    kept: (last, seat) => sum(damageByPair(last).filter((_, pair) => ownerOf(last, pair) === seat)),
    says: (total) => words.value.dealt(total),
  },
  {
    icon: trophy,
    credit: (event, before) =>
      isOwnBlow(event, before) && event.left <= 0 ? toActor(before, 1) : null,
    says: () => words.value.lastBlow,
  },
  {
    icon: CHEER_ICONS.healOne,
    credit: (event, before) => (event.type === "healed" ? toActor(before, event.amount) : null),
    says: (total) => words.value.healed(total),
  },
  { icon: shield, credit: toOwner("damaged"), says: (total) => words.value.endured(total) },
  {
    icon: CHEER_ICONS.boost,
    credit: toOwner("cheered"),
    says: (total) => words.value.cheered(total),
  },
  { icon: SWAP_ICON, credit: toOwner("switched"), says: (total) => words.value.switched(total) },
  {
    icon: bossAttackIcon(0),
    // The Boss's seat, where there is one, comes after the players'.
    credit: ({ type }, { players }) => (type === "bossAttacked" ? [players, 1] : null),
    says: (total) => words.value.bossCards(total),
  },
  {
    icon: TYPE_ICONS.fighting,
    credit: toOwner("attacked"),
    says: (total) => words.value.attacked(total),
  },
];

/** Light mode knows no Pokémon's HP. */
function readings({ view }: Scene<Raid>): Reading[] {
  const { boss, pairs, options, mode } = view;
  const left = pairs
    .flatMap(({ pokemon }) => pokemon)
    .map(({ card, damage }) => (card === null ? 0 : Math.max(0, printed(card).hp - damage)));
  return [
    { name: bossName(options), value: Math.max(0, boss.hp - boss.damage), colour: "#e0244f" },
    ...(mode === "light" ? [] : [{ name: words.value.team, value: sum(left), colour: "#1d9a56" }]),
  ];
}

function Climax({ event, scene: { view } }: { event: Event; scene: Scene<Raid> }): JSX.Element {
  return (
    <span class="raid-climax">
      {"slot" in event ? (
        <Portrait card={cardIn(view, event)} />
      ) : (
        <BossArt boss={view.options.boss} />
      )}
      <b>{event.type === "bossDamaged" ? `−${event.amount}` : <Icon shape={knockedOut} />}</b>
    </span>
  );
}

export const review: Review<Raid> = {
  measure: () => words.value.measure,
  readings,
  feats,
  isClimax: ({ type }) => type === "bossDamaged" || type === "knockedOut",
  Climax,
  tunes: {
    won: melody("brass", 0.13, [0, 5, 9, 12, null, 10, 14, null, 12, 16, 17]),
    lost: melody("harp", 0.2, [12, 8, 5, 7, 1, 0]),
  },
};
