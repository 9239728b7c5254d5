import type { JSX } from "preact";
import { TextField } from "#client/ui/fields.tsx";
import {
  LONGEST_NAME,
  LONGEST_TEXT,
  type PokemonType,
  TYPES,
} from "#shared/games/raid/effects/card.ts";
import { typeName } from "../narration/effects.ts";
import type { Draft, DraftAbility, DraftAttack } from "./draft.ts";
import { Select } from "./select.tsx";
import { words } from "./words.ts";

const TYPES_OR_NONE = ["", ...TYPES] as const;
/** All that cards print. */
const AMOUNTS = [10, 20, 30, 40];

function typeOrNone(type: PokemonType | ""): string {
  return type ? typeName(type) : words.value.noType;
}

interface PokemonFieldsProps {
  draft: Draft;
  onChange(part: Partial<Draft>): void;
}

export function PokemonFields({ draft, onChange }: PokemonFieldsProps): JSX.Element {
  const say = words.value;
  return (
    <>
      <div class="raid-fields">
        <TextField
          label={say.name}
          value={draft.name}
          maxLength={LONGEST_NAME}
          onChange={(name) => onChange({ name })}
        />
        <label class="field">
          <span class="field-label">{say.hp}</span>
          <input
            class="input"
            inputMode="numeric"
            maxLength={4}
            value={draft.hp}
            onInput={(event) => onChange({ hp: event.currentTarget.value })}
          />
        </label>
        <Select
          label={say.type}
          value={draft.type}
          choices={TYPES}
          nameOf={typeName}
          onChange={(type) => onChange({ type })}
        />
      </div>
      <div class="raid-fields raid-picker-modifiers">
        <div>
          <Select
            label={say.weakness}
            value={draft.weakness}
            choices={TYPES_OR_NONE}
            nameOf={typeOrNone}
            onChange={(weakness) => onChange({ weakness })}
          />
          {draft.weakness && (
            <Select
              label={say.plus}
              value={draft.plus}
              choices={[0, ...AMOUNTS]}
              nameOf={(plus) => (plus ? `+${plus}` : "×2")}
              onChange={(plus) => onChange({ plus })}
            />
          )}
        </div>
        <div>
          <Select
            label={say.resistance}
            value={draft.resistance}
            choices={TYPES_OR_NONE}
            nameOf={typeOrNone}
            onChange={(resistance) => onChange({ resistance })}
          />
          {draft.resistance && (
            <Select
              label={say.minus}
              value={draft.minus}
              choices={AMOUNTS}
              nameOf={(minus) => `−${minus}`}
              onChange={(minus) => onChange({ minus })}
            />
          )}
        </div>
      </div>
    </>
  );
}

interface AttackFieldsProps {
  place: number;
  attack: DraftAttack;
  onChange(attack: DraftAttack): void;
}

export function AttackFields({ place, attack, onChange }: AttackFieldsProps): JSX.Element {
  const say = words.value;
  return (
    <fieldset class="raid-group">
      <legend>{say.attack(place)}</legend>
      <div class="raid-fields">
        <TextField
          label={say.attackName}
          value={attack.name}
          maxLength={LONGEST_NAME}
          onChange={(name) => onChange({ ...attack, name })}
        />
        <TextField
          label={say.damage}
          value={attack.damage}
          maxLength={6}
          onChange={(damage) => onChange({ ...attack, damage })}
        />
      </div>
      <TextField
        label={say.text}
        value={attack.text}
        maxLength={LONGEST_TEXT}
        onChange={(text) => onChange({ ...attack, text })}
      />
    </fieldset>
  );
}

interface AbilityFieldsProps {
  place: number;
  ability: DraftAbility;
  onChange(ability: DraftAbility): void;
}

export function AbilityFields({ place, ability, onChange }: AbilityFieldsProps): JSX.Element {
  const say = words.value;
  return (
    <fieldset class="raid-group">
      <legend>{say.ability(place)}</legend>
      <TextField
        label={say.abilityName}
        value={ability.name}
        maxLength={LONGEST_NAME}
        onChange={(name) => onChange({ ...ability, name })}
      />
      <TextField
        label={say.abilityText}
        value={ability.text}
        maxLength={LONGEST_TEXT}
        onChange={(text) => onChange({ ...ability, text })}
      />
    </fieldset>
  );
}
