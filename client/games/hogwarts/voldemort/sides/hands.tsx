import { Fragment, type JSX } from "preact";
import { Hand } from "#client/tabletop/card.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import { timingFault } from "#shared/games/hogwarts/voldemort/casting.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import type { Token } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { handOf, isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import { turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import type { MoveOf, Pawn, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import type { Vehicle } from "#shared/games/hogwarts/voldemort/trips.ts";
import { activePawn } from "#shared/games/hogwarts/voldemort/turn.ts";
import { TableCard } from "../../core/card.tsx";
import { wizardName } from "../../core/names.ts";
import { faceOf, vehicleFace } from "../faces.ts";
import { refusal } from "../narration/refusals.ts";
import { boardWords } from "../words/board.ts";
import { PawnBadge } from "./panel.tsx";

const words = boardWords.of("hands");

type Thing = MagicId | Token | Vehicle;

interface HandsProps {
  board: BoardProps<Return>;
  /** Asks which of these to play: one card, at each of its targets. */
  onAim(casts: MoveOf<"cast">[]): void;
}

interface Uses {
  casts: MoveOf<"cast">[];
  gifts: MoveOf<"give">[];
}

function usesOf({ view, moves }: BoardProps<Return>, sheet: PawnId, thing: Thing): Uses {
  const casts = moves.filter((move) => move.type === "cast");
  const gifts = sheet === turnOf(view) ? moves.filter((move) => move.type === "give") : [];
  return {
    casts: casts.filter(({ pawn, card }) => pawn === sheet && card === thing),
    gifts: gifts.filter(({ gift }) => gift === thing),
  };
}

function isLit(board: BoardProps<Return>, sheet: PawnId, thing: Thing): boolean {
  const { casts, gifts } = usesOf(board, sheet, thing);
  return casts.length > 0 || (gifts.length > 0 && !isCard(thing));
}

interface HeldProps extends HandsProps {
  pawn: Pawn;
  thing: Thing;
  copies: number;
}

const printOf = (thing: Thing): ReturnType<typeof faceOf> =>
  thing === "floo" || thing === "portkey" ? vehicleFace(thing) : faceOf(thing);

function Held({ board, onAim, pawn, thing, copies }: HeldProps): JSX.Element {
  const { casts, gifts } = usesOf(board, pawn.sheet, thing);
  const [first] = casts;
  const cast = first && ((): void => (first.target === null ? board.play(first) : onAim(casts)));
  const whyNot = (card: MagicId): string =>
    refusal(
      board.moves.length === 0
        ? "not_now"
        : (timingFault(board.view, pawn, card) ?? "wrong_target"),
    );
  const actions = (close: () => void): JSX.Element => {
    const then = (act?: () => void) => (): void => {
      close();
      act?.();
    };
    return (
      <>
        {isCard(thing) && (
          <Button
            kind="primary"
            class="do-play"
            whyNot={!cast && whyNot(thing)}
            onClick={then(cast)}
          >
            {words.value.play}
          </Button>
        )}
        {gifts.map((gift) => (
          <Button key={gift.to} class={`do-give-${gift.to}`} onClick={then(() => board.play(gift))}>
            {words.value.give(wizardName(gift.to))}
          </Button>
        ))}
        {isCard(thing) && !cast && <p class="hint">{whyNot(thing)}</p>}
      </>
    );
  };
  return (
    <span class="v-held" data-held={`${pawn.sheet} ${thing}`}>
      <TableCard
        face={printOf(thing)}
        lit={isLit(board, pawn.sheet, thing)}
        copies={copies}
        onPlay={cast}
        actions={actions}
      />
    </span>
  );
}

/** What each pawn of the viewer's side holds: first the one that acts. In a fight, that one alone. */
export function Hands({ board, onAim }: HandsProps): JSX.Element {
  const { view, you } = board;
  const { phase } = view;
  const acting = phase.type === "fight" ? phase.fight.pawns : [activePawn(view)?.sheet];
  const rank = ({ sheet, seat }: Pawn): number =>
    seat !== you ? 2 : acting.includes(sheet) ? 0 : 1;
  const pawns = view.pawns
    .filter(
      ({ sheet }) => sheet in view.hands && (phase.type !== "fight" || acting.includes(sheet)),
    )
    .sort((one, other) => rank(one) - rank(other));

  const lay = (pawn: Pawn): JSX.Element[] => {
    const { sheet, tokens, floo, portkey } = pawn;
    const things: Thing[] = [
      ...tokens,
      ...handOf(view, sheet),
      ...(floo > 0 ? ["floo" as const] : []),
      ...(portkey > 0 && Object.values(view.lying).includes("graveyard")
        ? ["portkey" as const]
        : []),
    ];
    const lit = (thing: Thing): number => Number(isLit(board, sheet, thing));
    return [...new Set(things)]
      .sort((one, other) => lit(other) - lit(one))
      .map((thing) => (
        <Held
          key={thing}
          {...{ board, onAim, pawn, thing }}
          copies={things.filter((each) => each === thing).length}
        />
      ));
  };
  return (
    <Hand label={words.value.hands} class="hw-satchel">
      {pawns.map((pawn) => (
        <Fragment key={pawn.sheet}>
          <PawnBadge pawn={pawn} />
          {lay(pawn)}
        </Fragment>
      ))}
    </Hand>
  );
}
