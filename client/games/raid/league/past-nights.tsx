import type { JSX } from "preact";
import { Button } from "#client/ui/button.tsx";
import { sum } from "#shared/engine/list.ts";
import { isOver, verdictOf } from "#shared/games/raid/league/night.ts";
import { bossName } from "../narration/names.ts";
import { nightPath } from "./paths.ts";
import { saveResults } from "./results.tsx";
import { dateOf } from "./results-file.ts";
import { nights } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("past");

export function PastNights(): JSX.Element | null {
  const all = nights();
  if (all.length === 0) return null;
  const say = words.value;
  return (
    <section class="sheet league-past" aria-labelledby="league-past">
      <header>
        <h2 id="league-past">{say.title}</h2>
        <Button onClick={() => saveResults(all.toReversed())}>{say.all}</Button>
      </header>
      <ul>
        {all.map((night) => {
          const { raids } = night;
          const children = sum(raids.map(({ players }) => players.length));
          const won = raids.filter((raid) => verdictOf(raid) === "won").length;
          return (
            <li key={night.id}>
              <a href={nightPath(night)}>
                <b>{dateOf(night)}</b>{" "}
                <span class="hint">
                  {bossName(night)} · {say.summary(children, won, raids.length)}
                  {!isOver(night) && ` · ${say.unfinished}`}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
