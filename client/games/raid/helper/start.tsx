import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Choice } from "#client/ui/fields.tsx";
import { sum } from "#shared/engine/list.ts";
import { MOST_DAMAGE } from "#shared/games/raid/effects/effect.ts";
import type { Mode, Options } from "#shared/games/raid/options.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { levelFor, WEAK_TOTAL } from "#shared/games/raid/teams.ts";
import { BossArt } from "../art/boss-art.tsx";
import { Stadium } from "../art/stadium.tsx";
import { NumberField } from "../forms/number-field.tsx";
import { pairName } from "../narration/names.ts";
import { BossChoice, LevelChoice, Switch } from "../options.tsx";
import { bossPath } from "./boss-link.ts";
import { PairNames } from "./pair-names.tsx";
import { words } from "./words.ts";

function LevelFinder({ options, onChange }: OptionsProps<Raid>): JSX.Element {
  const [damages, setDamages] = useState([0, 0, 0, 0]);
  const total = sum(damages);
  const say = words.value;
  const change = (typed: number[]): void => {
    setDamages(typed);
    onChange({ ...options, level: levelFor(sum(typed)) });
  };
  return (
    <fieldset class="raid-group raid-level-finder">
      <legend>{say.findLevel}</legend>
      <div class="raid-fields">
        {damages.map((damage, pair) => (
          <NumberField
            key={pair}
            label={pairName(pair)}
            value={damage}
            max={MOST_DAMAGE}
            onChange={(value) => change(damages.with(pair, value))}
          />
        ))}
      </div>
      <p role="status">
        {total > 0 && <b>{say.total(total, levelFor(total))} </b>}
        {!damages.includes(0) && total < WEAK_TOTAL && say.weak(WEAK_TOTAL)}
      </p>
    </fieldset>
  );
}

interface StartProps extends OptionsProps<Raid> {
  /** The Boss that the link or the embedding page asked for. */
  linked: Options["boss"];
  title: string | null;
  /** The list of saved raids. */
  raids: ComponentChildren;
  /** A league belongs on the site, where its list is kept. */
  embedded: boolean;
  onStart(): void;
  onCarryOn: (() => void) | null;
  /** Notices, shown above the fields. */
  children: ComponentChildren;
}

export function Start({
  linked,
  title,
  raids,
  embedded,
  onStart,
  onCarryOn,
  children,
  ...fields
}: StartProps): JSX.Element {
  const { options, onChange } = fields;
  const say = words.value;
  return (
    <div class="raid-start">
      <div class="raid-start-stage">
        <Stadium />
        <h1 translate={title === null}>{title ?? say.title}</h1>
        <BossArt boss={options.boss} />
        <div class="actions">
          <Button kind="primary" onClick={onStart}>
            {say.start}
          </Button>
          {onCarryOn && <Button onClick={onCarryOn}>{say.carryOn}</Button>}
          {!embedded && (
            <a
              class="button"
              href={
                typeof options.boss === "string"
                  ? "/raid/league"
                  : bossPath("/raid/league", options.boss)
              }
            >
              {say.league}
            </a>
          )}
        </div>
      </div>
      <div class="raid-start-fields">
        {raids}
        <p>{say.intro}</p>
        {children}
        <Choice<Mode>
          label={say.mode}
          value={options.mode}
          choices={[
            { value: "light", label: say.light, hint: say.lightHint },
            { value: "full", label: say.full, hint: say.fullHint },
          ]}
          onChange={(mode) => onChange({ ...options, mode })}
        />
        <PairNames {...fields} />
        <BossChoice {...fields} own={linked} />
        <LevelChoice {...fields} />
        {options.mode === "light" ? (
          <LevelFinder {...fields} />
        ) : (
          <>
            <Switch {...fields} name="ignoreText" />
            <Switch {...fields} name="weakness" />
          </>
        )}
        <div class="actions">
          <a class="button" href={bossPath("/raid/boss", options.boss)}>
            {say.editor}
          </a>
          <a class="button" href={bossPath("/raid/print", options.boss)}>
            {say.print}
          </a>
        </div>
      </div>
    </div>
  );
}
