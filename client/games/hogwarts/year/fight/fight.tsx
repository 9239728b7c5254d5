import type { JSX } from "preact";
import type { BoardProps } from "#client/tabletop/game-client.ts";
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
import { areRivals, pupilAt, teammates } from "#shared/games/hogwarts/year/teams.ts";
import { type Attack, AttackShown, HitKey, useAttackShown } from "../../core/blows.tsx";
import { CardFace } from "../../core/card.tsx";
import { magicFace } from "../../core/faces.ts";
import { type Fighter, FightScene } from "../../core/fight-scene.tsx";
import { combatText } from "../../core/names.ts";
import { Throw } from "../../core/throw.tsx";
import { foeNotes } from "../hand/faces.ts";
import { fighterName } from "../narration/names.ts";
import { tell } from "../narration/story.ts";
import { objectFace } from "../object-face.ts";
import { fells } from "../playback.ts";
import { boardWords } from "../words/board.ts";
import { spoken } from "../words/content.ts";
import { missionFoe } from "./foe-art.ts";
import { Odds } from "./odds.tsx";

const words = boardWords.of("fight");

interface FightProps {
  board: BoardProps<Year>;
  fight: Fight;
}

type Plight = Pick<Fighter, "life" | "active" | "change" | "befalls" | "fallen">;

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

/** The fighter on the other side from this one. */
const targetOf = (index: number, count: number): number => (index === count - 1 ? 0 : count - 1);

/** The corners in order, then the foe if it is not one of them. */
function fightersOf(props: FightProps): Fighter[] {
  const { board, fight } = props;
  const { view, event } = board;
  const { foe, corners } = fight;
  const plain = foe.kind === "clash";
  const count = corners.length + Number("life" in foe);
  const missed = event?.type === "attacked" && event.damage === 0 && !("dodges" in event);
  const plight = (index: number, seat: Seat | null, life: number): Plight => {
    const parries = event?.type === "blocked" && event.seat === seat;
    const spared = missed && index === targetOf(striker(props), count);
    const felled = event && "seat" in event && event.seat === seat && fells(event, fight);
    return {
      life,
      active: !plain && striker(props) === index,
      change: changeOf(event, seat),
      befalls: parries ? "parries" : spared ? "missed" : null,
      fallen: life <= 0 || Boolean(felled),
    };
  };
  const fighters = range(corners.length + Number(foe.kind === "death-eater")).map(
    (index): Fighter => {
      const { seat, wizard, stance } = fighterAt(view, fight, index);
      const sheet = SHEETS[wizard.sheet];
      return {
        ...plight(index, seat, wizard.life),
        name: fighterName(board, seat),
        who: wizard.sheet,
        full: sheet.life,
        resistance: plain || foeCard(foe) ? null : sheet.resistance,
        dice: plain ? 1 : attackDice(wizard, stance),
        shields: stance.shields,
        notes: plain ? [] : [combatText(wizard.sheet)],
        threat: threatTo(props, seat),
      };
    },
  );
  const card = foeCard(foe);
  if (!card || (foe.kind !== "mission" && foe.kind !== "duel")) return fighters;
  const beast: Fighter = {
    ...plight(corners.length, null, foe.life),
    name: spoken(card.name),
    who: foe.kind === "mission" ? missionFoe(foe.mission) : foe.card,
    full: card.life * (foe.kind === "mission" ? teammates(view, view.turn).length : 1),
    resistance: card.resistance,
    dice: null,
    shields: 0,
    notes: foeNotes(card),
  };
  return [...fighters, beast];
}

/** The lowest die that hits for whoever is striking, where attack dice are in use. */
function neededBy(props: FightProps, fighters: Fighter[]): number | undefined {
  const { board, fight } = props;
  const index = striker(props);
  const resistance = fighters[targetOf(index, fighters.length)]?.resistance;
  if (!resistance || !fighters[index]?.dice) return undefined;
  return faceToHit(fighterAt(board.view, fight, index).wizard.sheet, resistance);
}

function attackIn(event: Event | null, needed = 0): Attack | null {
  if (event?.type !== "attacked") return null;
  return { ...event, needed, hits: ("dodges" in event && event.dodges?.length) || event.damage };
}

const AFTERMATH: readonly Event["type"][] = ["hurt", "blocked", "threatened"];

function Shown({ event }: { event: Event }): JSX.Element | null {
  if (event.type === "clashed") return <Throw dice={event.dice} needed={Math.max(...event.dice)} />;
  if (event.type === "used") return <CardFace face={objectFace(event.object)} />;
  return event.type === "cast" ? <CardFace face={magicFace(event.card)} /> : null;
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
      <span class="hw-chances">
        {own && <Odds view={view} seat={own.seat} prospect={{ kind: "current" }} />}
        {needed && !fight.incoming && <HitKey needed={needed} />}
      </span>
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
  const aftermath = event !== null && AFTERMATH.includes(event.type);
  const attack = useAttackShown(attackIn(event, needed), aftermath, beat);
  const title =
    fight.foe.kind === "mission"
      ? spoken(mission(fight.foe.mission).name)
      : words.value[fight.foe.kind];
  return (
    <FightScene
      title={title}
      square={pupilAt(board.view, board.view.turn).square}
      left={fighters.slice(0, -1)}
      right={at(fighters, fighters.length - 1)}
      card={attack?.card}
      beat={beat}
    >
      {event ? (
        <>
          {attack ? (
            <AttackShown key={attack.key} attack={attack} />
          ) : (
            <Shown key={beat} event={event} />
          )}
          <p aria-hidden="true">{tell(event, board)}</p>
        </>
      ) : (
        <Advice {...props} needed={needed} />
      )}
    </FightScene>
  );
}
