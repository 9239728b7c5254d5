import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Choice, TextField } from "#client/ui/fields.tsx";
import { DEALS } from "#shared/games/raid/league/dealing.ts";
import { LONGEST_TITLE } from "#shared/games/raid/league/night.ts";
import type { Options } from "#shared/games/raid/options.ts";
import { savedRaids } from "../helper/saved-raids.ts";
import { words as helperWords } from "../helper/words.ts";
import { BossChoice, Switch } from "../options.tsx";
import { optionsOf } from "./starting.ts";
import { type Plan, plan } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("plan");

function change(part: Partial<Plan>): void {
  plan.change((before) => ({ ...before, ...part }));
}

export function PlanSheet(): JSX.Element {
  const chosen = plan.value;
  const [say, helper] = [words.value, helperWords.value];
  const options = optionsOf(chosen);
  const fields = {
    options,
    onChange: ({ boss, ignoreText, weakness }: Options) => change({ boss, ignoreText, weakness }),
  };
  // It stays on offer when another is tried.
  const own = useRef<Options["boss"] | null>(null);
  if (typeof options.boss !== "string") own.current = options.boss;
  const lastOwn = savedRaids()
    .map(({ view }) => view.options.boss)
    .find((boss) => typeof boss !== "string");
  return (
    <section class="sheet" aria-labelledby="league-plan">
      <h2 id="league-plan">{say.title}</h2>
      <BossChoice {...fields} own={own.current ?? lastOwn} />
      <Choice
        label={say.where}
        value={chosen.where}
        choices={(["device", "room"] as const).map((value) => ({ value, ...say[value] }))}
        onChange={(where) => change({ where })}
      />
      <Choice
        label={helper.mode}
        value={chosen.mode}
        choices={
          [
            { value: "light", label: helper.light, hint: helper.lightHint },
            { value: "full", label: helper.full, hint: helper.fullHint },
          ] as const
        }
        onChange={(mode) => change({ mode })}
      />
      {chosen.mode === "full" && (
        <>
          <Switch {...fields} name="ignoreText" />
          <Switch {...fields} name="weakness" />
        </>
      )}
      <Choice
        label={say.deal}
        value={chosen.deal}
        choices={DEALS.map((value) => ({ value, ...say[value] }))}
        onChange={(deal) => change({ deal })}
      />
      <TextField
        label={say.league}
        value={chosen.title}
        maxLength={LONGEST_TITLE}
        onChange={(title) => change({ title })}
      />
    </section>
  );
}
