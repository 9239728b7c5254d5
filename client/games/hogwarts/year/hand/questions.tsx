import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Icon } from "#client/ui/icon.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import type { MoveOf, View, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { CardFace, TableCard } from "../../core/card.tsx";
import { Chooser, Cloth, type Question } from "../../core/chooser.tsx";
import type { Face } from "../../core/faces.ts";
import { SIGNS } from "../../core/icons.ts";
import { NOUNS } from "../../core/nouns.ts";
import { Portrait } from "../../core/portrait.tsx";
import { SheetCard, SheetKey } from "../../core/sheet-card.tsx";
import type { Decision } from "../decision.ts";
import { Odds } from "../fight/odds.tsx";
import { isFor } from "../map/destinations.ts";
import { boardWords } from "../words/board.ts";
import { cardFace, ownObjectFace, tokenFace } from "./faces.ts";

type Deck = MoveOf<"draw">["deck"];
type Loot = MoveOf<"steal">["loot"];

const words = boardWords.of("questions");

function Back({ deck, onPress }: { deck: Deck; onPress(): void }): JSX.Element {
  return (
    <button type="button" class={`hw-card hw-${deck} full back`} data-id={deck} onClick={onPress}>
      <Icon shape={SIGNS[deck]} />
      <b>{NOUNS.value[deck]}</b>
    </button>
  );
}

function Prize(props: { view: View; loot: Loot | Deck; onPress(): void }): JSX.Element {
  const { view, loot, onPress } = props;
  if (loot === "floo" || loot === "portkey")
    return <TableCard face={tokenFace(loot)} size="full" onPress={onPress} />;
  return loot !== "action" && isObject(loot) ? (
    <TableCard face={ownObjectFace(view, loot)} size="full" onPress={onPress} />
  ) : (
    <Back deck={loot} onPress={onPress} />
  );
}

function byPrize(view: View, title: string): Question<Move> {
  const answer = (move: Move): Loot | Deck | false =>
    "loot" in move ? move.loot : "deck" in move && move.deck;
  return {
    title,
    answer,
    piece(move, onPress) {
      const loot = answer(move);
      return loot && <Prize key={loot} view={view} loot={loot} onPress={onPress} />;
    },
  };
}

function byCard<Answer>(
  title: string,
  answer: (move: Move) => Answer | undefined,
  face: (answer: Answer, move: Move) => Face,
): Question<Move> {
  return {
    title,
    answer,
    piece(move, onPress) {
      const value = answer(move);
      return (
        value !== undefined && (
          <TableCard key={String(value)} face={face(value, move)} size="full" onPress={onPress} />
        )
      );
    },
  };
}

function bySeat({ view, names }: BoardProps<Year>, you: Seat): Question<Move> {
  const answer = (move: Move): Seat => ("seat" in move ? move.seat : null) ?? you;
  return {
    title: words.value.rival,
    answer,
    piece: (move, onPress) => (
      <button
        key={answer(move)}
        type="button"
        class="y-rival"
        data-id={answer(move)}
        onClick={onPress}
      >
        <Portrait sheet={pupilAt(view, answer(move)).sheet} />
        {at(names, answer(move))}
        {view.phase.type === "meet" && (
          <Odds view={view} seat={you} prospect={{ kind: "pupil", seat: answer(move) }} />
        )}
      </button>
    ),
  };
}

/** What must be asked to tell apart moves like this one. None for a move that is made elsewhere. */
function questionsFor(board: BoardProps<Year>, you: Seat, example: Move): Question<Move>[] {
  const { view, names } = board;
  const titles = words.value;
  const object = (each: ObjectId): Face => ownObjectFace(view, each);
  const leave = byCard(
    titles.give,
    (move) => (move.type === "cast" || move.type === "steal" ? move.leave : undefined),
    object,
  );
  switch (example.type) {
    case "choose":
    case "pick":
      return [
        {
          title: example.type === "pick" ? titles.deathEater(at(names, view.turn)) : titles.pupil,
          note: <SheetKey />,
          answer: (move) => "sheet" in move && move.sheet,
          piece: (move, onPress) =>
            "sheet" in move && <SheetCard key={move.sheet} sheet={move.sheet} onPress={onPress} />,
        },
      ];
    case "challenge":
      return [bySeat(board, you)];
    case "draw":
      return [byPrize(view, titles.draw)];
    case "discard":
      return [byCard(titles.discard, (move) => ("card" in move ? move.card : undefined), cardFace)];
    case "steal": {
      const loser = view.phase.type === "spoils" ? view.phase.loser : you;
      return [byPrize(view, titles.prize(at(names, loser))), leave];
    }
    case "offer": {
      const theirs = (each: ObjectId, move: Move): Face => {
        const face = object(each);
        return {
          ...face,
          text: `${titles.held(at(names, move.type === "offer" ? move.seat : you))} ${face.text}`,
        };
      };
      return [
        byCard(titles.get, (move) => ("get" in move ? move.get : undefined), theirs),
        byCard(titles.give, (move) => ("give" in move ? move.give : undefined), object),
      ];
    }
    case "cast":
      if (example.wanted)
        return [
          byCard(titles.wanted, (move) => ("wanted" in move ? move.wanted : undefined), cardFace),
        ];
      if (example.object)
        return [
          byCard(titles.get, (move) => ("object" in move ? move.object : undefined), object),
          leave,
        ];
      return example.seat === undefined ? [] : [bySeat(board, you)];
    default:
      return [];
  }
}

const ASKED_OUTRIGHT: readonly Move["type"][] = ["choose", "pick", "draw", "discard", "steal"];

/** Whatever is chosen among cards or people, rather than on the map. */
export function Questions({
  board,
  decision,
  you,
}: {
  board: BoardProps<Year>;
  decision: Decision;
  you: Seat;
}): JSX.Element | null {
  const { view, names, play } = board;
  const { intent } = decision;
  if (view.phase.type === "barter") {
    const { give, get, with: asked } = view.phase;
    const offered = (seat: Seat, object: ObjectId): JSX.Element => (
      <figure class="y-offered">
        <figcaption>
          {seat === you ? words.value.youGive : words.value.gives(at(names, seat))}
        </figcaption>
        <CardFace face={ownObjectFace(view, object)} size="full" />
      </figure>
    );
    return (
      <Cloth title={words.value.swap(at(names, view.turn))}>
        <div class="hw-spread">
          {offered(view.turn, give)}
          {offered(asked, get)}
        </div>
      </Cloth>
    );
  }
  const moves = board.moves.filter((move) =>
    intent ? isFor(intent, move) : view.phase.type === "meet" || ASKED_OUTRIGHT.includes(move.type),
  );
  const questions = moves[0] ? questionsFor(board, you, moves[0]) : [];
  if (questions.length === 0) return null;
  const onCancel = intent ? () => decision.begin(null) : undefined;
  return (
    <Chooser
      key={JSON.stringify(moves)}
      moves={moves}
      questions={questions}
      play={play}
      onCancel={onCancel}
    />
  );
}
