import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { randomToken } from "#client/net/random.ts";
import { Button } from "#client/ui/button.tsx";
import { Name } from "#client/ui/name.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { digest, seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { deal, swapped } from "#shared/games/raid/league/dealing.ts";
import { entrantsOf, type LineUp, lineUpOf } from "#shared/games/raid/league/line-up.ts";
import { WEAK_TOTAL } from "#shared/games/raid/teams.ts";
import { cardName, terms } from "../narration/names.ts";
import { nights, plan, roster, teams } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("deal");

export interface Dealt {
  raids: LineUp[];
  swap(one: string, other: string): void;
  dealAgain(): void;
}

/** Tonight's raids. They stay the same through a reload, until the children or the way of dealing change. */
export function useDeal(): Dealt {
  const { mode, deal: way } = plan.value;
  const entrants = entrantsOf(
    roster.value.filter(({ here }) => here),
    mode,
  );
  const field = digest(
    JSON.stringify([nights().length, way, entrants.map(({ child, power }) => [child.name, power])]),
  );
  const dealWith = (seed: string): string[][] =>
    deal(entrants, way, seeded(seed)).map((raid) => raid.map(({ child }) => child.name));
  const first = useMemo(() => dealWith(field), [field]);
  const names = teams.value.field === field ? teams.value.raids : first;
  return {
    raids: names.map((raid) =>
      lineUpOf(raid.flatMap((name) => entrants.find(({ child }) => child.name === name) ?? [])),
    ),
    swap: (one, other) => teams.change(() => ({ field, raids: swapped(names, one, other) })),
    dealAgain: () => teams.change(() => ({ field, raids: dealWith(randomToken()) })),
  };
}

interface TeamProps {
  raid: LineUp;
  number: number;
  held: string | null;
  onTap(name: string): void;
}

function Team({ raid, number, held, onTap }: TeamProps): JSX.Element {
  const { entrants, spare, total, level, weak, outmatched } = raid;
  const say = words.value;
  const guessed = entrants.filter((each) => each.guessed).map(({ child }) => child.name);
  const isFull = plan.value.mode === "full";
  return (
    <section class="league-team" aria-label={say.raid(number)}>
      <h3>
        {say.raid(number)} <span data-level={level}>{terms.value.level(level)}</span>
      </h3>
      {entrants.map(({ child: { name }, power, guessed }) => (
        <Button key={name} pressed={name === held} onClick={() => onTap(name)}>
          <Name>{name}</Name> <b class="league-power">{guessed ? `${power}?` : power}</b>
        </Button>
      ))}
      {range(spare.pairs).map((pair) => (
        <p key={pair} class="league-spare">
          {say.spare} <b class="league-power">{spare.power}</b>
        </p>
      ))}
      <p class="league-total">
        {say.total} <b class="league-power">{total}</b>
      </p>
      {weak && <p class="league-problem">{say.weak(weak.name, weak.needs, WEAK_TOTAL)}</p>}
      {outmatched.length > 0 && <p class="hint">{say.outmatched(listOf(outmatched))}</p>}
      {spare.pairs > 0 && (
        <p class="hint">
          {isFull ? say.spareCard(cardName(spare.card)) : say.spareCards(spare.power)}
        </p>
      )}
      {guessed.length > 0 && <p class="hint">{say.guessed(listOf(guessed))}</p>}
      {entrants.map(
        ({ child, lent }) =>
          lent && (
            <p key={child.name} class="hint">
              {say.lent(child.name, cardName(lent))}
            </p>
          ),
      )}
    </section>
  );
}

export function DealSheet({ raids, swap, dealAgain }: Dealt): JSX.Element {
  const [tapped, setTapped] = useState<string | null>(null);
  const isDealt = raids.some(({ entrants }) => entrants.some(({ child }) => child.name === tapped));
  const held = isDealt ? tapped : null;
  const say = words.value;
  const tap = (name: string): void => {
    if (held !== null) swap(held, name);
    setTapped(held === null ? name : null);
  };
  return (
    <section class="sheet" aria-labelledby="league-deal">
      <header>
        <h2 id="league-deal">{say.title}</h2>
        {raids.length > 1 && <Button onClick={dealAgain}>{say.again}</Button>}
      </header>
      <p class="hint" role="status">
        {raids.length === 0 ? say.nobody : held ? say.swapWith(held) : say.howToSwap}
      </p>
      <div class="league-teams">
        {raids.map((raid, index) => (
          <Team key={index} raid={raid} number={index + 1} held={held} onTap={tap} />
        ))}
      </div>
    </section>
  );
}
