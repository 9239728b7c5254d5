import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { freeFor } from "#shared/games/raid/campaign/roster.ts";
import { type CardRef, printed } from "#shared/games/raid/content/cards.ts";
import { teamOf } from "#shared/games/raid/content/teams.ts";
import { bossOf } from "#shared/games/raid/options.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { powerOf, teamTotal, WEAK_TOTAL } from "#shared/games/raid/teams.ts";
import twoCards from "~icons/game-icons/card-pick";
import swords from "~icons/game-icons/crossed-swords";
import { cardName, pairName, terms } from "../narration/names.ts";
import { Amount } from "../pieces/amount.tsx";
import { Portrait, typeStyle } from "../pieces/card-face.tsx";
import { moveKey } from "../selectors.ts";
import { PairBuilder } from "./pair-builder.tsx";
import { words } from "./words.ts";
import "./picking.css";

function Team({
  cards,
  ignoreText,
}: {
  cards: [CardRef, CardRef];
  ignoreText: boolean;
}): JSX.Element {
  const say = words.value;
  const mixed = teamOf(cards);
  const member = (card: CardRef, name: string): JSX.Element => (
    <span key={name} class="raid-team-member">
      <Portrait card={card} />
      <b>{name}</b>{" "}
      <small>
        {printed(card).hp}&nbsp;{terms.value.hp}
      </small>{" "}
      <Amount of="hp" value={printed(card).hp} />
    </span>
  );
  return (
    <>
      {cards[0] !== cards[1]
        ? cards.map((card) => member(card, cardName(card)))
        : member(cards[0], say.team(cardName(cards[0])))}
      <small>
        {mixed && !ignoreText ? say.teams[mixed] : say.power(powerOf(cards))}
        <Amount of="damage" value={powerOf(cards)} />
      </small>
    </>
  );
}

/** The choice of the first of the player's pairs that has none. */
export function Picking({ view, moves, play, listed }: BoardProps<Raid>): JSX.Element | null {
  const [building, setBuilding] = useState(false);
  const picks = moves.filter((move) => move.type === "pick");
  const pair = picks[0]?.pair;
  if (pair === undefined) return null;
  const say = words.value;
  const total = teamTotal(view.pairs);
  const free = freeFor(view, pair);
  const warned = view.phase.name === "warning";
  return (
    <div class="raid-picking">
      <b>{warned ? say.weak(total, WEAK_TOTAL) : say.readyMade(pairName(pair, view.options))}</b>
      <div class="raid-teams" data-mixed={view.options.mixedTeams || free !== null}>
        {picks
          .filter((move) => move.pair === pair)
          .map((move) => (
            <button
              key={moveKey(move)}
              type="button"
              data-move={moveKey(move)}
              style={typeStyle(move.cards[0])}
              onClick={() => play(move)}
            >
              <Team cards={move.cards} ignoreText={view.options.ignoreText} />
            </button>
          ))}
      </div>
      <div class="actions">
        <Button icon={twoCards} onClick={() => setBuilding(true)}>
          {say.own}
        </Button>
        {warned && (
          <Button icon={swords} class="raid-insist" onClick={() => play({ type: "insist" })}>
            {say.insist}
          </Button>
        )}
        {!warned && !free && total > 0 && <small>{say.total(total, view.level)}</small>}
      </div>
      {building && (
        <PairBuilder
          pair={pair}
          pairNames={view.options.pairNames}
          ignoredType={view.options.weakness ? undefined : bossOf(view.options).type}
          only={free ?? undefined}
          realCards={listed || free ? "never" : view.options.hosted ? "first" : "also"}
          ignoreText={view.options.ignoreText}
          onPick={(cards) => {
            setBuilding(false);
            play({ type: "pick", pair, cards });
          }}
          onClose={() => setBuilding(false)}
        />
      )}
    </div>
  );
}
