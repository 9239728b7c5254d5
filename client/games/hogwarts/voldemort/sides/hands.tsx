import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import { timingFault } from "#shared/games/hogwarts/voldemort/casting.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import type { Token } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { handOf, isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import { findPawn } from "#shared/games/hogwarts/voldemort/pawns.ts";
import { turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import type { MoveOf, Pawn, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import type { Vehicle } from "#shared/games/hogwarts/voldemort/trips.ts";
import { activePawn } from "#shared/games/hogwarts/voldemort/turn.ts";
import { Card, CloseUp } from "../../core/card.tsx";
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

const printOf = (thing: Thing): ReturnType<typeof faceOf> =>
  thing === "floo" || thing === "portkey" ? vehicleFace(thing) : faceOf(thing);

function Enlarged(props: HandsProps & { pawn: Pawn; thing: Thing; onClose(): void }): JSX.Element {
  const { board, onAim, pawn, thing, onClose } = props;
  const { casts, gifts } = usesOf(board, pawn.sheet, thing);
  const [only] = casts;
  const then = (act: () => void) => (): void => {
    onClose();
    act();
  };
  const whyNot = (card: MagicId): string =>
    refusal(
      board.moves.length === 0
        ? "not_now"
        : (timingFault(board.view, pawn, card) ?? "wrong_target"),
    );
  return (
    <CloseUp face={printOf(thing)} onClose={onClose}>
      {isCard(thing) && (
        <Button
          kind="primary"
          class="do-play"
          whyNot={!only && whyNot(thing)}
          onClick={then(() => (only?.target === null ? board.play(only) : onAim(casts)))}
        >
          {words.value.play}
        </Button>
      )}
      {gifts.map((gift) => (
        <Button key={gift.to} class={`do-give-${gift.to}`} onClick={then(() => board.play(gift))}>
          {words.value.give(wizardName(gift.to))}
        </Button>
      ))}
      {isCard(thing) && !only && <p class="hint">{whyNot(thing)}</p>}
    </CloseUp>
  );
}

/** What each pawn of the viewer's side holds: first the one that acts. In a fight, that one alone. */
export function Hands({ board, onAim }: HandsProps): JSX.Element {
  const { view, you } = board;
  const [open, setOpen] = useState<{ sheet: PawnId; thing: Thing } | null>(null);
  const { phase } = view;
  const acting = phase.type === "fight" ? phase.fight.pawns : [activePawn(view)?.sheet];
  const rank = ({ sheet, seat }: Pawn): number =>
    seat !== you ? 2 : acting.includes(sheet) ? 0 : 1;
  const pawns = view.pawns
    .filter(
      ({ sheet }) => sheet in view.hands && (phase.type !== "fight" || acting.includes(sheet)),
    )
    .sort((one, other) => rank(one) - rank(other));
  const owner = open && findPawn(view, open.sheet);

  const lay = ({ sheet, tokens, floo, portkey }: Pawn): JSX.Element[] => {
    const things: Thing[] = [
      ...tokens,
      ...handOf(view, sheet),
      ...(floo > 0 ? ["floo" as const] : []),
      ...(portkey > 0 && Object.values(view.lying).includes("graveyard")
        ? ["portkey" as const]
        : []),
    ];
    const isLit = (thing: Thing): boolean => {
      const { casts, gifts } = usesOf(board, sheet, thing);
      return casts.length > 0 || (gifts.length > 0 && !isCard(thing));
    };
    return [...new Set(things)]
      .sort((one, other) => Number(isLit(other)) - Number(isLit(one)))
      .map((thing) => (
        <span key={thing} class="v-held" data-held={`${sheet} ${thing}`}>
          <Card
            face={printOf(thing)}
            lit={isLit(thing)}
            copies={things.filter((each) => each === thing).length}
            onPress={() => setOpen({ sheet, thing })}
          />
        </span>
      ));
  };
  return (
    <section class="hw-satchel" aria-label={words.value.hands}>
      {pawns.map((pawn) => (
        <Fragment key={pawn.sheet}>
          <PawnBadge pawn={pawn} />
          {lay(pawn)}
        </Fragment>
      ))}
      {open && owner && (
        <Enlarged
          board={board}
          onAim={onAim}
          pawn={owner}
          thing={open.thing}
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  );
}
