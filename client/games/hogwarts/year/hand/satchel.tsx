import { Fragment, type JSX } from "preact";
import { Hand } from "#client/tabletop/card.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { laidCards } from "#shared/games/hogwarts/year/fight/fighters.ts";
import { isMagic } from "#shared/games/hogwarts/year/hand.ts";
import { RULES } from "#shared/games/hogwarts/year/moves.ts";
import type { CardId, Reason, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { teammates } from "#shared/games/hogwarts/year/teams.ts";
import { TableCard } from "../../core/card.tsx";
import type { Face } from "../../core/faces.ts";
import { CONTROLS } from "../../core/icons.ts";
import { Portrait } from "../../core/portrait.tsx";
import type { Decision } from "../decision.ts";
import { type Intent, intentOfObject, isFor } from "../map/destinations.ts";
import { refusal } from "../narration/refusals.ts";
import { boardWords } from "../words/board.ts";
import { cardFace, ownObjectFace, tokenFace } from "./faces.ts";

const words = boardWords.of("satchel");

interface Item {
  face: Face;
  /** Absent for what is never played from the hand. */
  use?: { label: string; fault: Reason | null; run(): void; warning?: string };
}

interface SatchelProps {
  board: BoardProps<Year>;
  decision: Decision;
  you: Seat;
}

function begins(
  { board, decision }: SatchelProps,
  intent: Intent,
  label: string,
  why: () => Reason | null,
): Item["use"] {
  const allowed = board.moves.some((move) => isFor(intent, move));
  return { label, fault: allowed ? null : (why() ?? "not_now"), run: () => decision.begin(intent) };
}

function cardItem(props: SatchelProps, card: CardId): Item {
  const { view, moves } = props.board;
  if (!isMagic(card)) return { face: cardFace(card) };
  const cast = { type: "cast", card } as const;
  const fighting = moves.length > 0 && view.phase.type === "fight";
  const why = (): Reason | null => (fighting ? RULES.cast.fault(view, props.you, cast) : null);
  return { face: cardFace(card), use: begins(props, cast, words.value.play, why) };
}

function objectItem(props: SatchelProps, object: ObjectId): Item {
  const { view, moves, play } = props.board;
  const face = ownObjectFace(view, object);
  const { power } = OBJECTS[object];
  const intent = intentOfObject(object);
  if (!power) return { face };
  if (intent) return { face, use: begins(props, intent, words.value.use, () => null) };
  const move = { type: "use", object } as const;
  const allowed = moves.some((each) => each.type === "use" && each.object === object);
  const fault = allowed
    ? null
    : ((moves.length > 0 ? RULES.use.fault(view, props.you, move) : null) ?? "not_now");
  const fails =
    power.type === "flee" && view.phase.type === "fight" && view.phase.fight.foe.kind === "mission";
  return {
    face,
    use: {
      label: words.value.use,
      fault,
      run: () => play(move),
      warning: fails ? words.value.fails : undefined,
    },
  };
}

/** The viewer's own things. Whoever runs a Death Eater holds his cards instead. */
function itemsOf(props: SatchelProps): Item[] {
  const { board, you } = props;
  const { phase, hands, foeHand, pupils } = board.view;
  const fight = phase.type === "fight" ? phase.fight : null;
  if (fight?.foe.kind === "death-eater" && fight.foe.runner === you)
    return foeHand.map((card) => cardItem(props, card));
  const laid = fight?.corners.some(({ seat }) => seat === you) ? laidCards(fight) : [];
  const pupil = pupils[you];
  const tokens = (["floo", "portkey"] as const).flatMap((token) =>
    pupil?.[token] ? { face: { ...tokenFace(token), figure: `×${pupil[token]}` } } : [],
  );
  const items: Item[] = [
    ...[...laid, ...at(hands, you)].map((card) => cardItem(props, card)),
    ...(pupil?.objects ?? []).map((object) => objectItem(props, object)),
    ...tokens,
  ];
  return items.sort(
    (one, other) => Number(other.use?.fault === null) - Number(one.use?.fault === null),
  );
}

function Uses({ use, close }: { use: NonNullable<Item["use"]>; close(): void }): JSX.Element {
  return (
    <>
      {use.warning && <p>{use.warning}</p>}
      <Button
        kind="primary"
        icon={CONTROLS.yes}
        whyNot={use.fault && refusal(use.fault)}
        onClick={() => {
          close();
          use.run();
        }}
      >
        {use.label}
      </Button>
      {use.fault && <p class="hint">{refusal(use.fault)}</p>}
    </>
  );
}

/** The hand, with what can be played lit and first, then the teammates' hands. */
export function Satchel(props: SatchelProps): JSX.Element {
  const { view, names } = props.board;
  const items = itemsOf(props);
  const mates = teammates(view, props.you).filter((seat) => seat !== props.you);
  const stack = (all: Item[]): JSX.Element[] =>
    [...new Map(all.map((item) => [item.face.id, item]))].map(([id, { face, use }]) => (
      <TableCard
        key={id}
        face={face}
        copies={all.filter((other) => other.face.id === id).length}
        lit={use?.fault === null}
        onPlay={use?.fault === null && !use.warning ? use.run : undefined}
        actions={use && ((close) => <Uses use={use} close={close} />)}
      />
    ));
  return (
    <Hand label={words.value.hand} class="hw-satchel">
      {stack(items)}
      {mates.map((seat) => {
        const mate = view.pupils[seat];
        if (!mate) return null;
        const faces = [
          ...at(view.hands, seat).map(cardFace),
          ...mate.objects.map((object) => ownObjectFace(view, object)),
        ];
        return (
          <Fragment key={seat}>
            <span class="y-mate">
              <Portrait sheet={mate.sheet} />
              {names[seat]}
            </span>
            {stack(faces.map((face) => ({ face })))}
          </Fragment>
        );
      })}
    </Hand>
  );
}
