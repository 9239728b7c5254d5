import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chapter } from "#client/tabletop/rules-page.tsx";
import { at } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { DESKS, squareOf } from "#shared/games/spell-master/content/board.ts";
import type { Tier } from "#shared/games/spell-master/content/card.ts";
import { DECKS, spellOf } from "#shared/games/spell-master/content/spells.ts";
import { examine } from "#shared/games/spell-master/examiner.ts";
import { MEDALS } from "#shared/games/spell-master/honours.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import { mark } from "#shared/games/spell-master/marking.ts";
import type { View, Written } from "#shared/games/spell-master/shapes.ts";
import { outline } from "#shared/games/spell-master/wand/gesture.ts";
import { pack } from "#shared/games/spell-master/wand/stroke.ts";
import { SpellCard } from "./cards/spell-card.tsx";
import { Spread } from "./cards/spread.tsx";
import { TierChoice } from "./cards/tier-choice.tsx";
import { MarkedPaper } from "./desk/paper.tsx";
import { Piste } from "./desk/piste.tsx";
import { Seal } from "./desk/seal.tsx";
import { Calendar } from "./hall/calendar.tsx";
import { Tile } from "./hall/floor.tsx";
import { HungMedal } from "./hall/medal.tsx";
import { grades, signed } from "./narration/names.ts";
import { squareKinds } from "./narration/position.ts";
import { rulesWords } from "./words/rules.ts";

const EXAMPLE = "wingardium-leviosa";
const LEGEND = [1, 0, 7, 4].map(squareOf);

/** Whether the viewer owes an answer from memory, now or at their next turn. */
function mustRemember({ you, turn, phase, wizards }: View): boolean {
  const wizard = you === null ? undefined : wizards[you];
  if (!wizard || wizard.level === "preschool" || phase.type === "over") return false;
  if (phase.type === "exam" && turn === you) return true;
  const duelling =
    phase.type === "duel" && phase.duellists.some(({ seat, spell }) => seat === you && spell);
  return duelling || wizard.handedIn !== null;
}

/** A first-cycle paper with the wrong type, marked by the real examiner. */
function MarkedExample(): JSX.Element {
  const stroke = pack(outline(spellOf(EXAMPLE).gesture));
  const given: Written = {
    formula: "Wingardium Leviosa",
    kind: "jinx",
    definition: EXAMPLE,
    stroke,
  };
  const right = examine(given, EXAMPLE, "firstCycle");
  const { grade, points, validated } = mark("firstCycle", right);
  return (
    <div class="sm sm-plate sm-picture">
      <Seal passed={validated}>
        {grades.value[grade]} {signed(points)}
      </Seal>
      <MarkedPaper given={given} level="firstCycle" right={right} />
    </div>
  );
}

function Medals(): JSX.Element {
  return (
    <div class="sm sm-plate">
      <div class="sm-legend">
        {MEDALS.map((points, place) => {
          const square = at(DESKS, place);
          const { x, y } = squareOf(square);
          return (
            <svg key={square} viewBox={`${x - 9.5} ${y - 9} 17 17`} aria-hidden="true">
              <g transform={`translate(${x} ${y})`}>
                <Tile square={squareOf(square)} />
              </g>
              <HungMedal medal={{ square, points }} rank={0} paid={false} />
            </svg>
          );
        })}
      </div>
    </div>
  );
}

function SpellBook({ revise }: { revise: string }): JSX.Element {
  const [tier, setTier] = useState<Tier>("beginner");
  return (
    <div class="sm sm-plate">
      <TierChoice value={tier} onChange={setTier} />
      <div class="sm-spread">
        <Spread spells={DECKS[tier]} />
      </div>
      <a href="/spell-master/revision">{revise}</a>
    </div>
  );
}

export function Rules({ view }: { view: View | null }): JSX.Element {
  const options = view?.options ?? optionsOf(spellMaster);
  const text = rulesWords.value.chapters(options);
  const phase = view?.phase;
  const shut = view !== null && mustRemember(view);
  const voting = phase?.type === "exam" && phase.ballots.length > 0;
  return (
    <>
      <Chapter {...text.goal} />
      <Chapter {...text.card}>{!shut && <SpellCard id={EXAMPLE} />}</Chapter>
      <Chapter {...text.walk} current={phase?.type === "walk" || phase?.type === "draw"}>
        <div class="sm sm-plate">
          <div class="sm-legend">
            {LEGEND.map((square) => (
              <span key={square.kind}>
                <svg viewBox="-8.5 -8.5 17 17" aria-hidden="true">
                  <Tile square={square} />
                </svg>
                {squareKinds.value[square.kind]}
              </span>
            ))}
          </div>
          <Calendar round={view?.round ?? 1} />
        </div>
      </Chapter>
      <Chapter {...text.exam} current={phase?.type === "exam" && !voting}>
        {!shut && <MarkedExample />}
      </Chapter>
      {options.honours && (
        <Chapter {...text.honours}>
          <Medals />
        </Chapter>
      )}
      <Chapter {...text.jury} current={voting} />
      {options.truce ? (
        <Chapter {...text.truce} />
      ) : (
        <Chapter {...text.duel} current={phase?.type === "duel"}>
          <div class="sm sm-plate sm-picture">
            <Piste
              fighters={[
                { seat: 0, character: "hermione", stance: "won" },
                { seat: 1, character: "draco", stance: "lost" },
              ]}
            />
          </div>
        </Chapter>
      )}
      <Chapter {...text.rulings} />
      <Chapter title={text.cards} text={shut ? [text.closed] : []}>
        {!shut && <SpellBook revise={text.revise} />}
      </Chapter>
    </>
  );
}
