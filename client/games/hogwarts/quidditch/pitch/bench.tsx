import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AskFirst } from "#client/tabletop/ask-first.tsx";
import { Hand } from "#client/tabletop/card.tsx";
import { Pips } from "#client/tabletop/figures.tsx";
import { useGentle } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { percent } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { passCosts } from "#shared/games/hogwarts/quidditch/flight.ts";
import { lineUpOf } from "#shared/games/hogwarts/quidditch/line-up.ts";
import { isRacing, type Piece, roleOf, squareOf } from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import {
  canShoot,
  leadsToShot,
  ownCarrier,
  shotOdds,
} from "#shared/games/hogwarts/quidditch/quaffle.ts";
import back from "~icons/game-icons/anticlockwise-rotation";
import hoop from "~icons/game-icons/archery-target";
import tick from "~icons/game-icons/check-mark";
import onward from "~icons/game-icons/fast-forward-button";
import broom from "~icons/game-icons/magic-broom";
import dice from "~icons/game-icons/rolling-dices";
import throwing from "~icons/game-icons/throwing-ball";
import { TableCard } from "../../core/card.tsx";
import { quidditchFace } from "../cards.ts";
import { MATCH_REFUSALS } from "../narration/refusals.ts";
import { boardWords } from "../words/board.ts";
import type { PitchProps } from "./props.ts";

const words = boardWords.of("bench");

interface BenchProps extends PitchProps {
  selected: Piece | null;
  /** Puts the players back in the usual line-up. Null while they stand in it. */
  reset: (() => void) | null;
}

/** What the selected player is for. */
function caption({ match, moves, selected }: BenchProps): string | null {
  if (moves.length === 0 || isRacing(match)) return null;
  if (match.phase.type === "bludger") return words.value.bludger;
  if (selected === null) return match.phase.type === "lineUp" ? words.value.place : null;
  if (selected === ownCarrier(match) && canShoot(match)) {
    return words.value.odds(percent(shotOdds(match)));
  }
  const starred = moves.some(
    (move) => "to" in move && move.piece === selected && leadsToShot(match, move),
  );
  return starred ? words.value.carrier : words.value[roleOf(selected)];
}

/** The viewer's cards. One is played from its close-up, or by dropping it on the pitch. */
export function MatchHand({ hand, moves, play }: PitchProps): JSX.Element {
  const cards = hand.map((card, index) => {
    const boost = moves.find((move) => "card" in move && move.card === card);
    return (
      <TableCard
        key={`${card} ${index}`}
        face={quidditchFace(card)}
        lit={boost !== undefined}
        onPlay={boost && (() => play(boost))}
        actions={(close) => (
          <Button
            kind="primary"
            icon={broom}
            whyNot={!boost && words.value.later}
            onClick={() => {
              close();
              if (boost) play(boost);
            }}
          >
            {words.value.boost}
          </Button>
        )}
      />
    );
  });
  return <Hand label={words.value.hand}>{cards}</Hand>;
}

/** In a gentle game it asks first, if actions would be lost. */
function EndTurn({ match, moves, play }: PitchProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const wary = useGentle() && moves.length > 1 && !isRacing(match);
  const end = (): void => {
    setAsking(false);
    play({ type: "rest" });
  };
  return (
    <>
      <Button class="do-rest" icon={onward} onClick={wary ? () => setAsking(true) : end}>
        {words.value.rest}
      </Button>
      {asking && (
        <AskFirst
          id="rest"
          warning={words.value.forgo}
          label={words.value.rest}
          icon={onward}
          onSure={end}
          onBack={() => setAsking(false)}
        >
          <Icon shape={broom} />
          <Pips value={match.actions} />
        </AskFirst>
      )}
    </>
  );
}

/** The viewer's buttons, and a word on the selected player. */
export function Bench(props: BenchProps): JSX.Element {
  const { match, moves, play, selected, reset } = props;
  const can = (type: MatchMove["type"]): boolean => moves.some((move) => move.type === type);
  const pass = moves.find((move) => move.type === "pass" && move.piece === selected);
  const receiver = pass && selected !== null ? squareOf(match, selected) : null;
  const cost = receiver === null ? null : at(passCosts(match, match.turn), receiver);
  const said = reset || cost !== null ? null : caption(props);
  return (
    <>
      {said && <p class="q-caption">{said}</p>}
      {pass && cost !== null ? (
        <Button kind="primary" class="do-pass" icon={throwing} onClick={() => play(pass)}>
          {words.value.pass(cost)}
          <Pips value={cost} />
        </Button>
      ) : (
        (can("rest") || can("shoot")) &&
        !isRacing(match) &&
        ownCarrier(match) !== null && (
          <Button
            kind="primary"
            whyNot={!can("shoot") && MATCH_REFUSALS.value.not_on_shooting_line}
            class="do-shoot"
            icon={hoop}
            onClick={() => play({ type: "shoot" })}
          >
            {words.value.shoot}
          </Button>
        )
      )}
      {can("lineUp") && (
        <Button
          kind="primary"
          class="do-lineUp"
          icon={tick}
          onClick={() => play({ type: "lineUp", squares: lineUpOf(match, match.turn) })}
        >
          {words.value.ready}
        </Button>
      )}
      {reset && (
        <Button class="do-usual" icon={back} onClick={reset}>
          {words.value.usual}
        </Button>
      )}
      {can("dash") && (
        <Button kind="primary" class="do-dash" icon={dice} onClick={() => play({ type: "dash" })}>
          {words.value.dash}
        </Button>
      )}
      {can("rest") && <EndTurn {...props} />}
    </>
  );
}
