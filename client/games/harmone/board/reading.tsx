import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { useTelevision } from "#client/tabletop/television.ts";
import { Button } from "#client/ui/button.tsx";
import type { Card } from "#shared/games/harmone/cards.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { QUIET_TURNS } from "#shared/games/harmone/ending.ts";
import { fighterAt, other } from "#shared/games/harmone/field.ts";
import type { Harmone, PlainView } from "#shared/games/harmone/shapes.ts";
import { blowOf } from "#shared/games/harmone/stats.ts";
import { CardLines, TableCard } from "../cards/card-face.tsx";
import { boardWords } from "../narration/board.ts";
import { reminders } from "../narration/card-text.ts";
import { rulesOf } from "../narration/cards.ts";
import { nameOf, said } from "../narration/names.ts";
import { refusals } from "../narration/refusals.ts";
import { type Mark, movesOfCard, type Selection, whyIdle } from "./marks.ts";
import { PassingButton } from "./passing.tsx";
import { PlayerAid } from "./player-aid.tsx";
import "./reading.css";

const WARNING_TURNS = 6;

function declaredAttack(view: PlainView): string | null {
  const { phase, active } = view;
  if (phase.type !== "reaction") return null;
  const attacker = fighterAt(view, active, phase.square);
  const foe = fighterAt(view, other(active), phase.square);
  if (!attacker || !foe) return null;
  const catalogue = catalogueOf(view.options);
  const damage = blowOf(view, attacker, foe, phase.engaging === true);
  return boardWords.value.attack(
    nameOf(catalogue, attacker.card),
    nameOf(catalogue, foe.card),
    damage,
  );
}

function generalHint({ view, moves }: BoardProps<Harmone>): string {
  const { hints, quiet } = boardWords.value;
  if (moves.length === 0 || view.phase.type === "toss") return hints.watch;
  if (view.phase.type === "reaction")
    return moves.some(({ type }) => type === "play") ? hints.react : hints.noReaction;
  const left = QUIET_TURNS - (view.turns - view.stirred) + 1;
  if (left <= WARNING_TURNS) return quiet(left);
  const acts = moves.some(({ type }) => type !== "draw" && type !== "end");
  const draws = moves.some(({ type }) => type === "draw");
  return [acts && hints.act, draws && hints.draw].filter(Boolean).join(" ") || hints.end;
}

/** The next tap to make with what is selected, or why there is none. */
function selectionHint(
  { view, moves }: BoardProps<Harmone>,
  selection: Selection,
  [mark]: Mark[],
): string {
  const { hints } = boardWords.value;
  if (mark?.type === "place") return hints.base;
  if (mark?.type === "target") return hints.target;
  if (mark) return mark.moves[0]?.type === "attack" ? hints.fight : hints.square;
  const reason = moves.length > 0 && view.phase.type !== "toss" && whyIdle(view, selection);
  return reason ? refusals.value[reason] : "";
}

/** About the three lines that a phone has under a card's name. */
const BRIEF_LETTERS = 105;

/** What a card's keywords mean. A phone shows it only where it fits; the enlarged card always does. */
function Reminders({ card }: { card: Card }): JSX.Element {
  const text = reminders(card).join(" ");
  const brief = rulesOf(card).length + text.length <= BRIEF_LETTERS;
  return <span class={brief ? "reminders brief" : "reminders"}>{text}</span>;
}

interface ReadingProps extends BoardProps<Harmone> {
  selection: Selection | null;
  marks: Mark[];
}

/** The card that is selected or acting, spelt out, with what to do next. */
export function Reading(props: ReadingProps): JSX.Element | null {
  const { view, moves, play, event, selection, marks } = props;
  const words = boardWords.value;
  const catalogue = catalogueOf(view.options);
  const acting = event?.type === "triggered" || event?.type === "placed" ? event.card : null;
  const id = selection?.card ?? acting;
  const card = id === null ? null : catalogue.profile(id).card;
  const [cast] =
    selection?.type === "hand" && marks.length === 0 ? movesOfCard(moves, selection.card) : [];
  const attack = declaredAttack(view);
  const televised = useTelevision();
  if (televised && !card && !attack) return null;
  return (
    <div class="harmone-reading">
      {id !== null && card ? (
        <>
          <TableCard catalogue={catalogue} id={id} class="zoom" />
          <div class="words">
            <p>
              <b class="title">{said(card.name)}</b>{" "}
              <em role="status">{selection && !cast && selectionHint(props, selection, marks)}</em>
            </p>
            <CardLines card={card} />
            <Reminders card={card} />
          </div>
          {cast && (
            <Button kind="primary" class="cast" onClick={() => play(cast)}>
              {words.play}
            </Button>
          )}
        </>
      ) : (
        <>
          <div class="words">
            {attack && <b class="title">{attack}</b>}
            {!televised && <span class="advice">{generalHint(props)}</span>}
            {!attack && <PlayerAid />}
          </div>
          {view.you !== null && <PassingButton />}
        </>
      )}
    </div>
  );
}
