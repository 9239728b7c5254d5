import type { JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { at } from "#shared/engine/list.ts";
import { attackDice, type Blow, faceToHit } from "#shared/games/hogwarts/core/combat.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { CARDS_A_FIGHT } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type { PawnId } from "#shared/games/hogwarts/voldemort/content/roles.ts";
import { STONE, WAND } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import type { Event } from "#shared/games/hogwarts/voldemort/events.ts";
import { estimateOdds, threatOf } from "#shared/games/hogwarts/voldemort/odds.ts";
import { isHero, pawnOf, sideAt } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Fight, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { type Attack, AttackShown, DODGE_DIE, HitKey, useAttackShown } from "../core/blows.tsx";
import { CardFace } from "../core/card.tsx";
import { type Fighter, FightScene } from "../core/fight-scene.tsx";
import { combatText, objectName, wizardName } from "../core/names.ts";
import { OddsGauge } from "../core/table.tsx";
import { Throw } from "../core/throw.tsx";
import { DARK_DIE, faceOf } from "./faces.ts";
import { tell } from "./narration/story.ts";
import { boardWords } from "./words/board.ts";

const words = boardWords.of("fight");

const DODGE_FACES = [[1, 2], [3, 4, 5], [6]];

/** What each face of a dodge die costs. */
export function DodgeKey(): JSX.Element {
  return (
    <figure class="v-dodges">
      <figcaption>{words.value.dodge}</figcaption>
      {DODGE_FACES.map((faces, rank) => (
        <span key={rank}>
          <span>
            {faces.map((face) => (
              <Die key={face} value={face} colour={DODGE_DIE} />
            ))}
          </span>
          {words.value.dodges[rank]}
        </span>
      ))}
    </figure>
  );
}

function changeOf(event: Event | null, sheet: PawnId): number | null {
  if (event?.type === "hurt" && event.pawn === sheet) return event.shielded ? null : -event.lost;
  return event?.type === "healed" && event.pawn === sheet ? event.amount : null;
}

function befalls(event: Event | null, sheet: PawnId): Fighter["befalls"] {
  if (event?.type === "hurt" && event.pawn === sheet && event.shielded) return "parries";
  const missed = event?.type === "attacked" && event.damage + event.dodges.length === 0;
  return missed && event.target === sheet ? "missed" : null;
}

const attackOf = (blow: Blow, needed: number): Attack => ({
  ...blow,
  needed,
  hits: blow.dodges.length || blow.damage,
});

/** The fight under way, as everyone at the table sees it. The hero stands on the left. */
function FightBoard({ board, fight }: { board: BoardProps<Return>; fight: Fight }): JSX.Element {
  const { view, you, event, beat } = board;
  const { pawns, stances } = fight;
  const go = event?.type === "attacked" ? pawns.indexOf(event.pawn) : fight.go;
  const incoming = event?.type === "hurt" ? undefined : fight.incoming;
  const attacker = incoming && event?.type !== "attacked" ? 1 - fight.go : go;
  const cardsLeft = CARDS_A_FIGHT - at(stances, go).played.length;
  const needed = faceToHit(at(pawns, attacker), SHEETS[at(pawns, 1 - attacker)].resistance);
  const hero = pawns.findIndex(isHero);
  const own = sideAt(view, you) === "dark" ? 1 - hero : hero;
  const fighter = (corner: number): Fighter => {
    const pawn = pawnOf(view, at(pawns, corner));
    return {
      name: wizardName(pawn.sheet),
      who: pawn.sheet,
      life: pawn.life,
      full: SHEETS[pawn.sheet].life,
      fallen: pawn.life <= 0,
      befalls: befalls(event, pawn.sheet),
      resistance: SHEETS[pawn.sheet].resistance,
      dice: attackDice(pawn, at(stances, corner)),
      shields: at(stances, corner).shields,
      notes: [combatText(pawn.sheet)],
      active: corner === go,
      change: changeOf(event, pawn.sheet),
      threat: incoming && corner === fight.go ? threatOf(incoming) : null,
    };
  };
  const blow = event?.type === "attacked" ? event : null;
  const aftermath = event === null ? Boolean(incoming) : event.type === "hurt";
  const struck = useAttackShown(blow && attackOf(blow, needed), aftermath, beat);
  const attack = struck ?? (incoming && !event ? { ...attackOf(incoming, needed), key: 0 } : null);
  return (
    <FightScene
      title={words.value.fight}
      square={pawnOf(view, pawns[0]).square}
      left={[fighter(hero)]}
      right={fighter(1 - hero)}
      card={attack?.card}
      beat={beat}
    >
      {attack && <AttackShown key={attack.key} attack={attack} />}
      {event?.type === "dodged" && <Throw key={beat} dice={event.dodges} colour={DODGE_DIE} />}
      {event?.type === "cast" && <CardFace face={faceOf(event.card)} />}
      {event && <p aria-hidden="true">{tell(event, board)}</p>}
      {!event && !incoming && (
        <>
          <span class="hw-chances">
            {you !== null && (
              <OddsGauge
                estimate={() => estimateOdds(view, at(pawns, own), at(pawns, 1 - own))}
                of={[view]}
              />
            )}
            <HitKey needed={needed} />
          </span>
          <p class="v-hits">{words.value.hits(needed, cardsLeft)}</p>
        </>
      )}
      {!event && !incoming?.card && <DodgeKey />}
    </FightScene>
  );
}

/** Harry against Voldemort, on one die each. */
function LastBattle({ view, event, beat, pending }: BoardProps<Return>): JSX.Element {
  const thrown = event?.type === "dueled" ? event : null;
  const waiting = view.phase.type === "final" ? view.phase.darkDie : null;
  const darkDie = thrown ? (thrown.against ?? thrown.die) : waiting;
  const harrysDie = thrown && thrown.against !== null ? thrown.die : null;
  const decided = harrysDie !== null && darkDie !== null && harrysDie !== darkDie;
  const loser = decided && (harrysDie < darkDie ? "harry" : "voldemort");
  const fighter = (sheet: PawnId, active: boolean): Fighter => ({
    name: wizardName(sheet),
    who: sheet,
    life: sheet === loser ? 0 : pawnOf(view, sheet).life,
    full: pawnOf(view, sheet).life,
    fallen: sheet === loser,
    resistance: null,
    dice: 1,
    shields: 0,
    notes: [objectName(sheet === "harry" ? STONE : WAND)],
    active,
    change: sheet === loser ? -pawnOf(view, sheet).life : null,
  });
  const motion = (die: number | null, next: boolean): "rolling" | "landing" | null =>
    die !== null ? "landing" : pending && next ? "rolling" : null;
  return (
    <FightScene
      title={words.value.duel}
      square={pawnOf(view, "harry").square}
      left={[fighter("harry", darkDie !== null)]}
      right={fighter("voldemort", darkDie === null)}
      beat={beat}
    >
      <span class="v-opposed">
        <Die value={harrysDie} motion={motion(harrysDie, darkDie !== null)} />
        <Die value={darkDie} motion={motion(darkDie, true)} {...DARK_DIE} />
      </span>
      <p>{words.value.higher}</p>
    </FightScene>
  );
}

export function Battle(board: BoardProps<Return>): JSX.Element {
  const { phase } = board.view;
  return phase.type === "fight" ? (
    <FightBoard board={board} fight={phase.fight} />
  ) : (
    <LastBattle {...board} />
  );
}
