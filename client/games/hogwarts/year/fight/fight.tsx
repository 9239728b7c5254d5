import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { spoken } from "#client/ui/language.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { attackDice, faceToHit } from "#shared/games/hogwarts/core/combat.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import type { Threat } from "#shared/games/hogwarts/core/tactics.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import {
  cardLimit,
  fighterAt,
  foeCard,
  rulesOf,
  threatOf,
} from "#shared/games/hogwarts/year/fight/fighters.ts";
import type { Fight, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { areRivals } from "#shared/games/hogwarts/year/teams.ts";
import { CardFace } from "../../core/card.tsx";
import { magicFace } from "../../core/faces.ts";
import { type Fighter, FightScene } from "../../core/fight-scene.tsx";
import { combatText } from "../../core/names.ts";
import { BlowShown } from "../../core/table.tsx";
import { Throw } from "../../core/throw.tsx";
import { foeNotes } from "../hand/faces.ts";
import { fighterName } from "../narration/names.ts";
import { tell } from "../narration/story.ts";
import { objectFace } from "../object-face.ts";
import { boardWords } from "../words/board.ts";
import { duelArt, missionArt } from "./foe-art.ts";
import { Odds } from "./odds.tsx";

const words = boardWords.of("fight");

interface FightProps {
  board: BoardProps<Year>;
  fight: Fight;
}

function changeOf(event: Event | null, seat: Seat | null): number | null {
  if (event && "lost" in event && event.seat === seat) return -event.lost;
  return event?.type === "life" && event.seat === seat ? event.amount : null;
}

/** Whose blow it is: the one being shown, or else the next. It is an index as `go` is. */
function striker({ board: { event }, fight }: FightProps): number {
  if (event?.type === "struck") return fight.corners.length;
  if (event?.type !== "attacked") return fight.go;
  return event.seat === null
    ? fight.corners.length
    : fight.corners.findIndex(({ seat }) => seat === event.seat);
}

/** The attack that waits for this fighter's answer, or that is being shown to. */
function threatTo({ board: { view, event }, fight }: FightProps, seat: Seat | null): Threat | null {
  if (event?.type === "threatened" && event.seat === seat)
    return threatOf(view, { ...fight, incoming: event.incoming });
  return !event && fighterAt(view, fight, fight.go).seat === seat ? threatOf(view, fight) : null;
}

/** The corners in order, then the foe if it is not one of them. */
function fightersOf(props: FightProps): Fighter[] {
  const { board, fight } = props;
  const { foe, corners } = fight;
  const plain = foe.kind === "clash";
  const fighters = range(corners.length + Number(foe.kind === "death-eater")).map(
    (index): Fighter => {
      const { seat, wizard, stance } = fighterAt(board.view, fight, index);
      return {
        name: fighterName(board, seat),
        art: { sheet: wizard.sheet },
        life: wizard.life,
        resistance: plain || foeCard(foe) ? null : SHEETS[wizard.sheet].resistance,
        dice: plain ? 1 : attackDice(wizard, stance),
        shields: stance.shields,
        notes: plain ? [] : [combatText(wizard.sheet)],
        active: !plain && striker(props) === index,
        change: changeOf(board.event, seat),
        threat: threatTo(props, seat),
      };
    },
  );
  const card = foeCard(foe);
  if (!card || (foe.kind !== "mission" && foe.kind !== "duel")) return fighters;
  const beast: Fighter = {
    name: spoken(card.name),
    art: foe.kind === "mission" ? missionArt(foe.mission) : duelArt(foe.card),
    life: foe.life,
    resistance: card.resistance,
    dice: null,
    shields: 0,
    notes: foeNotes(card),
    active: striker(props) === corners.length,
    change: changeOf(board.event, null),
  };
  return [...fighters, beast];
}

/** The lowest die that hits for whoever is striking, where attack dice are in use. */
function neededBy(props: FightProps, fighters: Fighter[]): number | undefined {
  const index = striker(props);
  const art = fighters[index]?.art;
  const resistance = (index === fighters.length - 1 ? fighters[0] : fighters.at(-1))?.resistance;
  return art && "sheet" in art && resistance ? faceToHit(art.sheet, resistance) : undefined;
}

function Shown({ event, needed }: { event: Event; needed?: number }): JSX.Element | null {
  if (event.type === "clashed") return <Throw dice={event.dice} needed={Math.max(...event.dice)} />;
  if (event.type === "used") return <CardFace face={objectFace(event.object)} />;
  if (event.type === "cast") return <CardFace face={magicFace(event.card)} />;
  return event.type === "attacked" ? <BlowShown blow={event} needed={needed} /> : null;
}

function Advice({
  board: { view, you },
  fight,
  needed,
}: FightProps & { needed?: number }): JSX.Element {
  const limit = cardLimit(view, fight.foe.kind);
  const { stance } = fighterAt(view, fight, fight.go);
  const own = fight.corners.find(({ seat }) => you !== null && !areRivals(view, you, seat));
  return (
    <>
      {own && <Odds view={view} seat={own.seat} prospect={{ kind: "current" }} />}
      {needed && (
        <p>
          {fight.incoming ? words.value.answer : words.value.hits(needed)} <br />
          {!fight.incoming && rulesOf(view, fight).diceOrCard && `${words.value.diceOrCard} `}
          {limit === "one-each"
            ? words.value.oneEach
            : words.value.cards(limit - stance.played.length)}
        </p>
      )}
    </>
  );
}

/** The fight under way, as everyone at the table sees it. */
export function FightBoard(props: FightProps): JSX.Element {
  const { board, fight } = props;
  const { event, beat } = board;
  const fighters = fightersOf(props);
  const needed = neededBy(props, fighters);
  const title =
    fight.foe.kind === "mission"
      ? spoken(mission(fight.foe.mission).name)
      : words.value[fight.foe.kind];
  return (
    <FightScene
      title={title}
      left={fighters.slice(0, -1)}
      right={[at(fighters, fighters.length - 1)]}
      beat={beat}
    >
      {event ? (
        <>
          <Shown key={beat} event={event} needed={needed} />
          <p aria-hidden="true">{tell(event, board)}</p>
        </>
      ) : (
        <Advice {...props} needed={needed} />
      )}
    </FightScene>
  );
}
