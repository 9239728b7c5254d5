import type { JSX } from "preact";
import { Hand } from "#client/tabletop/card.tsx";
import { NEXT_STEP } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import { at } from "#shared/engine/list.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { duelPoints } from "#shared/games/spell-master/duel.ts";
import { NO_WORDS } from "#shared/games/spell-master/move.ts";
import type { Duel, Duellist } from "#shared/games/spell-master/shapes.ts";
import { SpellCard } from "../cards/spell-card.tsx";
import { Spread } from "../cards/spread.tsx";
import { Portrait, Who } from "../hall/portrait.tsx";
import { KIND_ICONS, wand } from "../icons.ts";
import { amounts } from "../narration/names.ts";
import { LiveInk } from "../wand/live-ink.tsx";
import { deskWords } from "../words/desk.ts";
import { AloudOr } from "./aloud.tsx";
import { Casting } from "./casting.tsx";
import { Desk, MoveButton, offers, type Table } from "./desk.tsx";
import { asGiven } from "./own-paper.ts";
import { Comparison, MarkedPaper } from "./paper.tsx";
import { Piste, type Stance } from "./piste.tsx";
import { Quiz } from "./quiz.tsx";

const words = deskWords.of("duel");

const STANCES: Record<Duellist["stage"], Stance> = {
  choose: "resting",
  unarmed: "resting",
  declare: "ready",
  cast: "ready",
  done: "casting",
  outvoted: "casting",
};

interface PartProps {
  table: Table;
  duel: Duel;
  duellist: Duellist;
}

function Choosing({ table }: { table: Table }): JSX.Element {
  const text = words.value;
  const spells = table.moves.flatMap((move) => (move.type === "arm" ? [move.spell] : []));
  const action = (spell: SpellId): JSX.Element => (
    <Button kind="primary" icon={KIND_ICONS.hex} onClick={() => table.play({ type: "arm", spell })}>
      {text.arm}
    </Button>
  );
  const rack = (title: string, held: boolean): JSX.Element | false => {
    const cards = spells.filter((spell) => table.view.hand.includes(spell) === held);
    return (
      cards.length > 0 && (
        <div class="sm-rack">
          <h3>{title}</h3>
          <Hand label={title} class="sm-hand">
            <Spread spells={cards} lit={cards} action={action} />
          </Hand>
        </div>
      )
    );
  };
  return (
    <>
      <p>
        {text.choose} {table.view.options.corrected && text.mustPass}
      </p>
      <div class="sm-racks">
        {rack(text.held, true)}
        {rack(text.validated, false)}
      </div>
    </>
  );
}

function Fighting({ table, duel, duellist }: PartProps): JSX.Element {
  const { seat, stage, spell, choices } = duellist;
  const inSight = at(table.view.wizards, seat).level === "preschool" ? spell : null;
  if (stage === "choose") return <Choosing table={table} />;
  if (stage === "cast") return <Casting table={table} inSight={inSight} />;
  return (
    <AloudOr table={table} allowed={duel.jury} trial="duel" inSight={inSight}>
      {inSight ? (
        <>
          <SpellCard id={inSight} />
          <Button
            kind="primary"
            icon={wand}
            {...NEXT_STEP}
            onClick={() => table.play({ type: "declare", ...NO_WORDS })}
          >
            {words.value.ready}
          </Button>
        </>
      ) : (
        <Quiz
          trial="duel"
          decision={table.decision}
          choices={choices}
          onSubmit={({ formula, kind, definition }) =>
            table.play({ type: "declare", formula, kind, definition })
          }
        />
      )}
    </AloudOr>
  );
}

/** One duellist, for an onlooker. Their own card stays hidden from them: a tie may ask for it again. */
function Corner({ table, duellist }: PartProps): JSX.Element {
  const { seat, stage, spell, given, ms } = duellist;
  const { level } = at(table.view.wizards, seat);
  const own = seat === table.you;
  const side =
    given && (stage === "done" || stage === "outvoted") ? (
      <MarkedPaper given={own ? asGiven(given) : given} level={level} right={null} />
    ) : (
      <LiveInk seat={seat} fades table={table} />
    );
  return (
    <div class="sm-report">
      <div class="sm-report-head">
        <Who scene={table} seat={seat} />
        {ms !== null && <span>{amounts.value.seconds(ms)}</span>}
        <em>{words.value.stages[stage]}</em>
      </div>
      {spell &&
        (own && stage !== "outvoted" ? side : <Comparison spell={spell}>{side}</Comparison>)}
    </div>
  );
}

function Voting({ table }: { table: Table }): JSX.Element {
  const seats = table.moves.flatMap((move) => (move.type === "favour" ? [move.seat] : [])).sort();
  return (
    <>
      <p>{words.value.fair}</p>
      <div class="actions sm-ballot">
        {seats.map((seat) => {
          const { character } = at(table.view.wizards, seat);
          return (
            <Button key={seat} kind="primary" onClick={() => table.play({ type: "favour", seat })}>
              {character && <Portrait character={character} />}
              {words.value.favour(at(table.names, seat))}
            </Button>
          );
        })}
        <MoveButton table={table} type="neither" />
        <MoveButton table={table} type="abstain" next />
      </div>
    </>
  );
}

export function DuelDesk({ table, duel }: { table: Table; duel: Duel }): JSX.Element {
  const { view, you, actors } = table;
  const sides = duel.duellists.toSorted((one, other) => one.seat - other.seat);
  const fighter = duel.duellists.find(
    ({ seat, stage }) => seat === you && actors.includes(seat) && stage !== "outvoted",
  );
  const title = words.value.title(amounts.value.points(duelPoints(view.round)));
  return (
    <Desk title={title} icon={wand} wide={!fighter}>
      <Piste
        fighters={sides.map(({ seat, stage }) => ({
          seat,
          character: at(view.wizards, seat).character,
          stance: STANCES[stage],
        }))}
      />
      {fighter ? (
        <>
          <div class="sm-versus">
            {sides.map(({ seat }) => (
              <span key={seat}>{table.names[seat]}</span>
            ))}
          </div>
          <Fighting table={table} duel={duel} duellist={fighter} />
        </>
      ) : (
        <>
          <div class="sm-pair">
            {sides.map((duellist) => (
              <Corner key={duellist.seat} table={table} duel={duel} duellist={duellist} />
            ))}
          </div>
          {offers(table, "favour") && <Voting table={table} />}
          {offers(table, "appeal") && (
            <>
              <p>{words.value.appeal}</p>
              <div class="actions sm-ballot">
                <MoveButton table={table} type="appeal" next />
                <MoveButton table={table} type="accept" />
              </div>
            </>
          )}
        </>
      )}
    </Desk>
  );
}
