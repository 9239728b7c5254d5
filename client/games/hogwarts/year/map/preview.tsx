import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/list.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { square } from "#shared/games/hogwarts/core/map.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { pickerFor } from "#shared/games/hogwarts/year/fight/death-eaters.ts";
import { isBook } from "#shared/games/hogwarts/year/hand.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import { RULES } from "#shared/games/hogwarts/year/moves.ts";
import { needsOf } from "#shared/games/hogwarts/year/needs.ts";
import { type Haul, MOST_HELD } from "#shared/games/hogwarts/year/objects.ts";
import type { Prospect } from "#shared/games/hogwarts/year/odds.ts";
import type { Reason, View, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { ownMissions, pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { CONTROLS, SIGNS } from "../../core/icons.ts";
import { squareGifts, squareName } from "../../core/map/square-words.ts";
import { wizardName } from "../../core/names.ts";
import { Pickings, Stepper } from "../../core/table.tsx";
import { Throw } from "../../core/throw.tsx";
import { ObjectToken } from "../../core/token.tsx";
import type { Decision } from "../decision.ts";
import { Odds } from "../fight/odds.tsx";
import { refusal } from "../narration/refusals.ts";
import { explainSquare } from "../narration/squares.ts";
import { boardWords } from "../words/board.ts";
import type { Destination } from "./destinations.ts";
import "./preview.css";

const words = boardWords.of("preview");
const PURPOSE = boardWords.of("purpose");

interface PreviewProps {
  board: BoardProps<Year>;
  decision: Decision;
  you: Seat;
}

function faultOf(view: View, you: Seat, move: Move): Reason | null {
  if (move.type === "walk") return RULES.walk.fault(view, you, move);
  return move.type === "travel" ? RULES.travel.fault(view, you, move) : null;
}

/** What the square would give this player: its own effect, exams, and a mission that it is equipped for. */
function promises(view: View, you: Seat, { to }: Destination, take: ObjectId[]): string[] {
  const books = at(view.hands, you)
    .filter(isBook)
    .map((book) => BOOKS[book]);
  const exams = sum(books.filter(({ room }) => room === to).map(({ points }) => points));
  const ready = ownMissions(view).filter((number) => {
    if (mission(number).place !== square(to).place) return false;
    const { objects, cards } = needsOf(view, you, number);
    return (
      objects.every(({ held, object }) => held || take.includes(object)) &&
      cards.every(({ card }) => card)
    );
  });
  const isStranded = square(to).kind === "tower" && pupilAt(view, you).floo === 0;
  if (isStranded && ready.length === 0) return [words.value.noFloo];
  return [
    ...ready.map(words.value.mission),
    ...(exams > 0
      ? [words.value.exams(exams), ...squareGifts(to)]
      : explainSquare(to, view.options)),
  ];
}

function Meeting({
  board: { view, names },
  you,
  prospect,
}: PreviewProps & { prospect: Prospect }): JSX.Element {
  return (
    <span class="hw-meeting">
      <Icon shape={SIGNS.duel} />
      {prospect.kind === "death-eater"
        ? pickerFor(view, you) === null
          ? wizardName(prospect.sheet)
          : words.value.atWorst(wizardName(prospect.sheet))
        : "seat" in prospect && names[prospect.seat]}
      <Odds view={view} seat={you} prospect={prospect} />
    </span>
  );
}

function Details(props: PreviewProps & { chosen: Destination; move: Move }): JSX.Element {
  const { board, you, chosen, move } = props;
  const { view } = board;
  const isQuiet = "take" in move && chosen.fights.length === 0 && view.phase.type !== "flee";
  const purpose = props.decision.purposes.get(chosen.to);
  const duels = isQuiet && square(chosen.to).kind === "duel";
  return (
    <p role="status">
      <strong>{squareName(chosen.to)}</strong>{" "}
      {purpose && (
        <b class="y-purpose" title={PURPOSE.value(purpose)}>
          <span aria-hidden="true">★ {purpose}</span>
          <span class="visually-hidden">{PURPOSE.value(purpose)}.</span>
        </b>
      )}{" "}
      {isQuiet && promises(view, you, chosen, move.take).join(" ")}{" "}
      {duels && <Odds view={view} seat={you} prospect={{ kind: "duel" }} />}
      {chosen.fights.map((prospect) => (
        <Meeting key={JSON.stringify(prospect)} {...props} prospect={prospect} />
      ))}
    </p>
  );
}

/** The objects on the chosen way, and the other ways to its end. */
export function OnTheWay({ board, decision, you }: PreviewProps): JSX.Element | null {
  const { chosen, move } = decision;
  if (!chosen || !move || !("take" in move)) return null;
  const held = pupilAt(board.view, you).objects;
  const ways = decision.destinations.filter(({ to }) => to === chosen.to);
  if (chosen.found.length === 0 && ways.length < 2) return null;
  const pickings = (list: keyof Haul, objects: ObjectId[]): JSX.Element => (
    <Pickings
      label={words.value[list]}
      objects={objects}
      picked={move[list]}
      onToggle={(object) => decision.toggle(list, object)}
    />
  );
  return (
    <div class="hw-haul">
      {chosen.found.length > 0 && pickings("take", chosen.found)}
      {held.length + move.take.length > MOST_HELD && pickings("leave", held)}
      {ways.length > 1 && (
        <Button
          class="do-reroute"
          icon={CONTROLS.reroute}
          onClick={() => decision.choose(at(ways, (ways.indexOf(chosen) + 1) % ways.length))}
        >
          {words.value.otherWay}
        </Button>
      )}
    </div>
  );
}

/** Says what a move to the chosen square would do, and makes it. */
export function Preview(props: PreviewProps): JSX.Element {
  const { board, decision, you } = props;
  const { destinations, chosen, move, intent } = decision;
  const squares = [...new Set([...decision.purposes.keys(), ...destinations.map(({ to }) => to)])];
  const fault = move && faultOf(board.view, you, move);
  const { phase, spent } = board.view;
  const placing = phase.type === "put" || phase.type === "post";
  const putting = phase.type === "put" && spent[0];
  return (
    <div class="hw-preview">
      {chosen && move ? (
        <Details {...props} chosen={chosen} move={move} />
      ) : (
        <p class="y-rolled">
          {phase.type === "walk" && <Throw dice={phase.dice} />}
          <span>{words.value.pick}</span>
        </p>
      )}
      <div class="actions">
        {intent && (
          <Button
            class="do-cancel"
            icon={CONTROLS.no}
            label={words.value.cancel}
            onClick={() => decision.begin(null)}
          />
        )}
        {putting && <ObjectToken object={putting.object} />}
        <Stepper squares={squares} chosen={chosen?.to ?? null} onPick={decision.pick} />
        <Button
          kind="primary"
          class="do-go"
          icon={placing ? CONTROLS.yes : SIGNS.start}
          whyNot={move ? fault && refusal(fault) : words.value.pick}
          onClick={() => move && board.play(move)}
        >
          {placing ? words.value.put : words.value.go}
        </Button>
      </div>
    </div>
  );
}
