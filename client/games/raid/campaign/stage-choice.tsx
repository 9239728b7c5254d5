import type { JSX } from "preact";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Choice } from "#client/ui/fields.tsx";
import { STAGE_IDS } from "#shared/games/raid/campaign/stages.ts";
import type { Options } from "#shared/games/raid/options.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { BossArt } from "../art/boss-art.tsx";
import { bossName } from "../narration/names.ts";
import { isOpen } from "./progress.ts";
import { words } from "./words/campaign.ts";

/** The Bosses that this player has come to, for any table's options. */
export function StageChoice({ options, onChange }: OptionsProps<Raid>): JSX.Element {
  const say = words.value;
  return (
    <Choice<Options["boss"]>
      label={say.boss}
      value={options.boss}
      choices={STAGE_IDS.filter((id) => isOpen(id) || id === options.boss).map((boss) => ({
        value: boss,
        hint: say.tricks[boss],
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
