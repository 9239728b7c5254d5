import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { PAWN_IDS, ROLES } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { TOKENS } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { isCard } from "#shared/games/hogwarts/voldemort/hands.ts";
import type { MoveOf, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { TableCard } from "../../core/card.tsx";
import { Chooser, Cloth } from "../../core/chooser.tsx";
import { SIGNS } from "../../core/icons.ts";
import { squareName } from "../../core/map/square-words.ts";
import { SheetCard, SheetKey } from "../../core/sheet-card.tsx";
import { faceOf } from "../faces.ts";
import { boardWords } from "../words/board.ts";

const words = boardWords.of("questions");

/** The four sheets under their side's aim. Those that cannot be taken are left out. */
export function RoleChoice({ moves, play }: BoardProps<Return>): JSX.Element {
  const choices = moves.filter((move) => move.type === "choose");
  const dark = choices.filter(({ role }) => role === ROLES[0]);
  const camps = { dark, heroes: choices.filter((move) => !dark.includes(move)) };
  return (
    <Cloth title={words.value.choose}>
      {(["heroes", "dark"] as const)
        .filter((side) => camps[side].length > 0)
        .map((side) => (
          <div key={side} class="v-camp">
            <p>{words.value[side]}</p>
            <div class="hw-spread" data-first>
              {camps[side].map((move) => (
                <span key={move.role} class="v-role" data-role={move.role}>
                  <SheetCard bookless sheet={move.role} onPress={() => play(move)} />
                </span>
              ))}
            </div>
          </div>
        ))}
      <SheetKey bookless />
    </Cloth>
  );
}

function targetPiece({ target }: MoveOf<"cast">, onPress: () => void): JSX.Element | null {
  if (target === null) return null;
  const rival = PAWN_IDS.find((sheet) => sheet === target);
  if (rival) return <SheetCard bookless key={target} sheet={rival} onPress={onPress} />;
  const thing = isCard(target) ? target : TOKENS.find((token) => token === target);
  return thing ? (
    <TableCard key={target} face={faceOf(thing)} size="full" onPress={onPress} />
  ) : (
    <TableCard
      key={target}
      face={{ deck: "book", shape: SIGNS.classroom, name: squareName(target), text: "" }}
      onPress={onPress}
    />
  );
}

interface AimProps {
  casts: MoveOf<"cast">[];
  play(move: MoveOf<"cast">): void;
  onCancel(): void;
}

export function Aim({ casts, play, onCancel }: AimProps): JSX.Element {
  return (
    <Chooser
      moves={casts}
      questions={[{ title: words.value.aim, answer: ({ target }) => target, piece: targetPiece }]}
      play={play}
      onCancel={onCancel}
    />
  );
}
