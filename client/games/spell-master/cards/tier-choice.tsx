import type { JSX } from "preact";
import { Choice } from "#client/ui/fields.tsx";
import { TIERS, type Tier } from "#shared/games/spell-master/content/card.ts";
import { tiers } from "../narration/names.ts";
import { deskWords } from "../words/desk.ts";

const label = deskWords.of("tierChoice");

export function TierChoice(props: { value: Tier; onChange(tier: Tier): void }): JSX.Element {
  const choices = TIERS.map((value) => ({ value, label: tiers.value[value] }));
  return (
    <div class="sm-tiers">
      <Choice label={label.value} choices={choices} {...props} />
    </div>
  );
}
