import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Name, Named } from "#client/ui/name.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import { type ChildResult, type Night, resultsOf } from "#shared/games/raid/league/night.ts";
import laurels from "~icons/game-icons/laurels";
import { BossArt } from "../art/boss-art.tsx";
import { Stadium } from "../art/stadium.tsx";
import { MarginsNote } from "../helper/print/margins-note.tsx";
import { bossName, named } from "../narration/names.ts";
import { nightPath } from "./paths.ts";
import { dateOf } from "./results-file.ts";
import { leagueWords } from "./words/league.ts";
import "./certificates.css";

const words = leagueWords.of("certificate");

function Medal({ figure, label }: { figure: number; label: string }): JSX.Element {
  return (
    <li>
      <Icon shape={laurels} />
      <b style={{ "--digits": String(figure).length }}>{figure}</b> <span>{label}</span>
    </li>
  );
}

function Certificate({ night, result }: { night: Night; result: ChildResult }): JSX.Element {
  const { name, verdict, level, damage, rounds, teammates, cards } = result;
  const say = words.value;
  const deed = verdict === "won" ? say.won : say.fought;
  const boss = bossName(night);
  return (
    <article class="league-certificate">
      <div>
        <div class="league-certificate-scene">
          <Stadium />
          <BossArt boss={night.boss} />
        </div>
        <h2>{deed.title}</h2>
        <p>{say.awarded}</p>
        <p class="league-certificate-name" style={{ "--letters": [...name].length }}>
          <Name>{name}</Name>
        </p>
        <p>
          <Named text={deed.text(boss, listOf(teammates))} names={[boss, ...teammates]} />
        </p>
        {cards.length > 0 && (
          <p class="league-certificate-cards" translate={false}>
            {cards.map(named).join(" ★ ")}
          </p>
        )}
        <ul>
          <Medal figure={level} label={say.level} />
          {damage > 0 && <Medal figure={damage} label={say.damage} />}
          {rounds > 0 && <Medal figure={rounds} label={say.rounds(rounds)} />}
        </ul>
        <footer>
          <p>
            <b translate={false}>{night.title}</b> {dateOf(night)}
          </p>
          <p>{say.signature}</p>
        </footer>
      </div>
    </article>
  );
}

export function Certificates({ night }: { night: Night }): JSX.Element {
  const [only, setOnly] = useState("");
  const results = resultsOf(night);
  const shown = results.filter(({ name }) => only === "" || name === only);
  const say = words.value;
  return (
    <>
      <header class="league-print-bar">
        <h1>{leagueWords.value.results.certificates}</h1>
        <div class="actions">
          <a class="button" href={nightPath(night)}>
            {leagueWords.value.page.allRaids}
          </a>
          <select
            class="input"
            aria-label={say.whose}
            value={only}
            onChange={(event) => setOnly(event.currentTarget.value)}
          >
            <option value="">{say.everyone}</option>
            {results.map(({ name }) => (
              <option key={name} value={name} translate={false}>
                {name}
              </option>
            ))}
          </select>
          <Button kind="primary" onClick={() => print()}>
            {say.print(shown.length)}
          </Button>
        </div>
        <MarginsNote />
      </header>
      <div class="league-certificates">
        {shown.map((result) => (
          <Certificate key={result.name} night={night} result={result} />
        ))}
      </div>
    </>
  );
}
