import type { JSX } from "preact";
import { Button } from "#client/ui/button.tsx";
import { download } from "#client/ui/download.ts";
import { Name } from "#client/ui/name.tsx";
import { isOver, type Night, resultsOf } from "#shared/games/raid/league/night.ts";
import { certificatesPath } from "./paths.ts";
import { dayOf, resultsCsv } from "./results-file.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("results");

export function saveResults(nights: readonly Night[]): void {
  const days = new Set(
    [nights[0], nights.at(-1)].flatMap((night) => (night ? dayOf(night.at) : [])),
  );
  download(
    `${words.value.file}-${[...days].join("_")}.csv`,
    resultsCsv(nights),
    "text/csv;charset=utf-8",
  );
}

export function Results({ night }: { night: Night }): JSX.Element {
  const say = words.value;
  const results = resultsOf(night).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="sheet league-results" aria-labelledby="league-results">
      <header>
        <h2 id="league-results">{say.title}</h2>
        <div class="actions">
          {!isOver(night) && (
            <a class="button" href={certificatesPath(night)}>
              {say.certificates}
            </a>
          )}
          <Button onClick={() => saveResults([night])}>{say.csv}</Button>
        </div>
      </header>
      <table>
        <thead>
          <tr>
            {say.headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.map(({ name, raid, verdict, damage }) => (
            <tr key={name}>
              <th scope="row">
                <Name>{name}</Name>
              </th>
              <td>{raid}</td>
              <td>{say.verdicts[verdict]}</td>
              <td>{damage}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
