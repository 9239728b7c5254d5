import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { toast } from "#client/ui/toast.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at, best } from "#shared/engine/list.ts";
import { distance, type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { type MissionNumber, mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { deckFor, needsOf, type ObjectNeed } from "#shared/games/hogwarts/year/needs.ts";
import { isAdult } from "#shared/games/hogwarts/year/options.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { missionsOf, pupilAt, teammates } from "#shared/games/hogwarts/year/teams.ts";
import { CONTROLS, SIGNS } from "../../core/icons.ts";
import { landmark, squareName, twoLines } from "../../core/map/square-words.ts";
import { magicName, objectName, placeName } from "../../core/names.ts";
import { NOUNS } from "../../core/nouns.ts";
import { ObjectToken } from "../../core/token.tsx";
import { Odds } from "../fight/odds.tsx";
import { requirementName } from "../hand/faces.ts";
import { boardWords } from "../words/board.ts";
import { matchShortage, pressingFor, shortagesFor } from "./lacks.ts";
import { MissionCard } from "./mission-card.tsx";

const words = boardWords.of("missions");

interface MissionsProps {
  board: BoardProps<Year>;
  you: Seat;
  spotlight: MissionNumber | null;
  onSpotlight(mission: MissionNumber | null): void;
}

function howFar({ board, you }: MissionsProps, to: SquareId): string {
  const pupil = pupilAt(board.view, you);
  if (pupil.square === to) return words.value.here;
  const steps = distance(pupil.back ?? pupil.square, to);
  if (steps < Infinity) return words.value.away(steps);
  return to === "graveyard" ? words.value.portkey : words.value.floo;
}

function whereabouts(props: MissionsProps, { held, holder, square: id }: ObjectNeed): string {
  if (held) return words.value.held;
  if (holder !== null) return words.value.carried(at(props.board.names, holder));
  if (id === null) return words.value.spent;
  const where = square(id).place
    ? `${squareName(id)}.`
    : words.value.near(squareName(landmark(id)));
  return `${where} ${howFar(props, id)}`;
}

function Briefing(props: MissionsProps & { number: MissionNumber; onClose(): void }): JSX.Element {
  const { board, you, number, onClose, onSpotlight } = props;
  const { view, names } = board;
  const { objects, cards, absent, squares } = needsOf(view, you, number);
  const others = absent.filter((seat) => seat !== you).map((seat) => at(names, seat));
  const here = pupilAt(view, you).square;
  const nearest = best(squares, (id) => -distance(here, id));
  const notes = {
    place: `${howFar(props, nearest)} ${others.length > 0 ? words.value.absent(listOf(others)) : ""}`,
    objects: objects.map((need) => whereabouts(props, need)),
    shortages: shortagesFor(view, you, number),
    cards: cards.map(({ card, requirement }) =>
      card
        ? words.value.heldAs(magicName(card))
        : words.value.source(NOUNS.value[deckFor(requirement)]),
    ),
  };
  const calm =
    board.event === null &&
    (view.phase.type === "start" || view.phase.type === "walk" || view.phase.type === "place");
  return (
    <Dialog title={`${NOUNS.value.mission} ${number}`} onClose={onClose}>
      <div class="hw-close-up">
        <MissionCard
          number={number}
          adult={isAdult(view.options)}
          teamSize={teammates(view, you).length}
          notes={notes}
        >
          {calm && <Odds view={view} seat={you} prospect={{ kind: "mission", mission: number }} />}
        </MissionCard>
        <Button
          kind="primary"
          class="do-show"
          icon={CONTROLS.map}
          onClick={() => {
            onClose();
            onSpotlight(number);
          }}
        >
          {words.value.show}
        </Button>
      </div>
    </Dialog>
  );
}

function Tile({
  board,
  you,
  number,
  onPress,
}: MissionsProps & { number: MissionNumber; onPress(): void }): JSX.Element {
  const { points, place } = mission(number);
  const { objects, cards, equipped } = needsOf(board.view, you, number);
  const shortages = pressingFor(board.view, you, number);
  const lacking = [
    ...objects.filter(({ held }) => !held).map(({ object }) => objectName(object)),
    ...cards.filter(({ card }) => !card).map(({ requirement }) => requirementName(requirement)),
  ];
  return (
    <button
      type="button"
      data-id={number}
      class={`y-mission ${equipped ? "ready" : ""}`}
      onClick={onPress}
    >
      <span class="y-number">{number}</span>
      <span class="y-place">{twoLines(placeName(place)).join(" \n")}</span>
      <span class="y-needs" aria-hidden="true">
        {objects.map(({ object, held }) => (
          <span key={object} class={held ? "met" : ""}>
            <ObjectToken object={object} silent />
          </span>
        ))}
        {cards.map(({ card, requirement }, index) => (
          <span key={index} class={`y-card-need hw-${deckFor(requirement)} ${card ? "met" : ""}`}>
            <Icon shape={SIGNS[deckFor(requirement)]} />
          </span>
        ))}
        {shortages.map(({ kind, icon }) => (
          <span key={kind} class="y-shortage" data-lacks={kind}>
            <Icon shape={icon} />
          </span>
        ))}
      </span>
      <b>
        <Icon shape={SIGNS.points} label={NOUNS.value.points} />
        {points}
      </b>
      <span class="visually-hidden">
        {equipped ? words.value.ready : words.value.lacks(listOf(lacking))}
        {shortages.map(({ text }) => ` ${text}`)}
      </span>
    </button>
  );
}

/** The match that an adult year asks for, beside the missions until it has been played. */
function MatchTile({ board, you }: MissionsProps): JSX.Element | null {
  const match = matchShortage(board.view, you);
  if (!match) return null;
  return (
    <button type="button" class="y-match" onClick={() => toast(match.text)}>
      <Icon shape={match.icon} />
      {words.value.match}
      <span class="visually-hidden">{match.text}</span>
    </button>
  );
}

/** The team's missions, each with what it has and what it lacks. */
export function Missions(props: MissionsProps): JSX.Element {
  const { board, you, spotlight, onSpotlight } = props;
  const [open, setOpen] = useState<MissionNumber | null>(null);
  const waits = (number: MissionNumber): number =>
    Number(!needsOf(board.view, you, number).equipped);
  const numbers = missionsOf(board.view, you).toSorted((one, other) => waits(one) - waits(other));
  return (
    <section class="y-missions" aria-label={words.value.missions} data-roams>
      {spotlight !== null && (
        <Button class="do-hide" icon={CONTROLS.back} onClick={() => onSpotlight(null)}>
          {words.value.hide}
        </Button>
      )}
      {spotlight === null && <MatchTile {...props} />}
      {numbers
        .filter((number) => (spotlight ?? number) === number)
        .map((number) => (
          <Tile key={number} {...props} number={number} onPress={() => setOpen(number)} />
        ))}
      {open !== null && numbers.includes(open) && (
        <Briefing {...props} number={open} onClose={() => setOpen(null)} />
      )}
    </section>
  );
}
