import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { isStageId } from "#shared/games/raid/campaign/stages.ts";
import { BOSS_IDS } from "#shared/games/raid/content/bosses.ts";
import { BOSS_LEVELS, type Options as RaidOptions, temperOf } from "#shared/games/raid/options.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { BossArt } from "./art/boss-art.tsx";
import { bossName } from "./narration/names.ts";
import { onDemand } from "./on-demand.ts";
import { optionsWords } from "./words/options.ts";
import "./forms/forms.css";

const words = optionsWords.of("options");
export const presets = optionsWords.of("presets");

type Props = OptionsProps<Raid>;

/** `own` is a Boss from the editor, which is offered beside the game's. */
export function BossChoice({
  options,
  onChange,
  own,
}: Props & { own?: RaidOptions["boss"] }): JSX.Element {
  const say = words.value;
  const offered = new Set([...BOSS_IDS, own ?? options.boss, options.boss]);
  const bosses = [...offered].flatMap((boss) => (isStageId(boss) ? [] : [boss]));
  return (
    <Choice<RaidOptions["boss"]>
      label={say.boss}
      value={options.boss}
      choices={bosses.map((boss) => ({
        value: boss,
        hint: typeof boss === "string" ? say.bosses[boss] : say.custom,
        label: (
          <span class="raid-boss-choice">
            <BossArt boss={boss} />
            {bossName({ boss })}
          </span>
        ),
      }))}
      onChange={(boss) => onChange({ ...options, boss })}
    />
  );
}

export function LevelChoice({ options, onChange }: Props): JSX.Element {
  const say = words.value;
  const auto = { value: "auto", label: say.auto, hint: say.autoHint } as const;
  const levels = BOSS_LEVELS.map((value) => ({ value, label: String(value) }));
  const light = options.mode === "light";
  return (
    <Choice<RaidOptions["level"]>
      label={say.level}
      value={light && options.level === "auto" ? 1 : options.level}
      choices={light ? levels : [auto, ...levels]}
      onChange={(level) => onChange({ ...options, level })}
    />
  );
}

export function Switch({
  options,
  onChange,
  name,
}: Props & { name: keyof typeof words.value.switches }): JSX.Element {
  const [label = "", hint] = words.value.switches[name];
  return (
    <Toggle
      label={label}
      hint={hint}
      value={options[name]}
      onChange={(on) => onChange({ ...options, [name]: on })}
    />
  );
}

const campaign = onDemand(() => import("./campaign/stage-choice.tsx"));

export function Options(props: Props): JSX.Element {
  const { options, onChange } = props;
  const stages = campaign();
  const [light = "", lightHint] = words.value.light;
  return (
    <>
      <BossChoice {...props} />
      {typeof stages !== "string" && <stages.StageChoice {...props} />}
      {!isStageId(options.boss) && (
        <>
          <LevelChoice {...props} />
          <Switch {...props} name="ploys" />
          {options.ploys && !temperOf(options) && <p class="hint">{words.value.noPloys}</p>}
          <Switch {...props} name="mixedTeams" />
        </>
      )}
      <Switch {...props} name="bossSeat" />
      <Switch {...props} name="weakness" />
      <Switch {...props} name="ignoreText" />
      <Switch {...props} name="hosted" />
      <Toggle
        label={light}
        hint={lightHint}
        value={options.mode === "light"}
        onChange={(on) => onChange({ ...options, mode: on ? "light" : "full" })}
      />
    </>
  );
}
