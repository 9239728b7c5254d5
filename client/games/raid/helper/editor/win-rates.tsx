import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { parse } from "valibot";
import { Button } from "#client/ui/button.tsx";
import { Choice } from "#client/ui/fields.tsx";
import { percent } from "#client/ui/phrasing.ts";
import { at, range, sum } from "#shared/engine/list.ts";
import { type Team, winsRaid } from "#shared/games/raid/bot/win-rate.ts";
import type { Boss } from "#shared/games/raid/content/bosses.ts";
import type { CardId } from "#shared/games/raid/content/cards.ts";
import { PAIRS } from "#shared/games/raid/content/decks.ts";
import { TWINS } from "#shared/games/raid/content/teams.ts";
import { BOSS_LEVELS, options as optionsSchema } from "#shared/games/raid/options.ts";
import { levelFor, powerOf } from "#shared/games/raid/teams.ts";
import { cardName, pairName, terms } from "../../narration/names.ts";
import { PairBuilder } from "../../picking/pair-builder.tsx";
import { Portrait } from "../../pieces/card-face.tsx";
import { editorWords } from "../words/editor.ts";

export const RAIDS = 400;
/** Raids are played in slices of this length, so that typing never waits. */
const SLICE_MS = 12;

const words = editorWords.of("winRates");

function copiesOf(id: CardId): Team {
  return range(PAIRS).map(() => [id, id]);
}

/** The share of wins at each level, as far as they have been played. */
function useWinRates(boss: Boss, team: Team): number[] {
  const [rates, setRates] = useState<number[]>([]);
  useEffect(() => {
    const defaults = parse(optionsSchema, {});
    const done: number[] = [];
    let won = 0;
    let played = 0;
    const slice = (): void => {
      const until = performance.now() + SLICE_MS;
      while (done.length < BOSS_LEVELS.length && performance.now() < until) {
        const options = { ...defaults, boss, level: at(BOSS_LEVELS, done.length) };
        if (winsRaid({ options, team, level: "normal" }, played)) won++;
        if (++played < RAIDS) continue;
        done.push(won / RAIDS);
        won = 0;
        played = 0;
        setRates([...done]);
      }
      if (done.length < BOSS_LEVELS.length) timer = setTimeout(slice);
    };
    let timer = setTimeout(slice);
    setRates([]);
    return () => clearTimeout(timer);
  }, [boss.levels, team]);
  return rates;
}

/** The rates are `withheld` while the Boss is not the one that the editor shows. */
export function WinRates({ boss, withheld }: { boss: Boss; withheld: boolean }): JSX.Element {
  const [team, setTeam] = useState(() => copiesOf("thievul"));
  const [changing, setChanging] = useState<number | null>(null);
  const rates = useWinRates(boss, team);
  const say = words.value;
  const waiting = withheld ? "–" : say.counting;
  const ownLevel = levelFor(sum(team.map(powerOf)));
  return (
    <section class="sheet raid-win-rates" aria-label={say.title}>
      <h2>{say.title}</h2>
      <dl aria-busy={rates.length < BOSS_LEVELS.length}>
        {BOSS_LEVELS.map((level, index) => {
          const rate = withheld ? undefined : rates[index];
          return (
            <div key={level} style={{ "--rate": rate ?? 0 }}>
              <dt>
                {terms.value.level(level)} {level === ownLevel && <b>({say.itsLevel})</b>}
              </dt>
              <dd>{rate === undefined ? waiting : percent(rate)}</dd>
            </div>
          );
        })}
      </dl>
      <p class="hint">{say.method}</p>
      <Choice
        label={say.team}
        value={TWINS.find((id) => team.flat().every((card) => card === id))}
        choices={TWINS.map((value) => ({ value, label: cardName(value) }))}
        onChange={(id) => id && setTeam(copiesOf(id))}
      />
      <div class="raid-trial-team">
        {team.map(([active, benched], pair) => (
          <Button key={pair} onClick={() => setChanging(pair)}>
            <Portrait card={active} />
            <Portrait card={benched} />
            <span>
              {pairName(pair)} <small>{`${cardName(active)}, ${cardName(benched)}`}</small>
            </span>
          </Button>
        ))}
      </div>
      {changing !== null && (
        <PairBuilder
          pair={changing}
          ignoreText={false}
          realCards="also"
          onPick={(cards) => {
            setTeam(team.with(changing, cards));
            setChanging(null);
          }}
          onClose={() => setChanging(null)}
        />
      )}
    </section>
  );
}
