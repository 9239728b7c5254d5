import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { TextField } from "#client/ui/fields.tsx";
import {
  type Card,
  LONGEST_NAME,
  LONGEST_TEXT,
  MOST_ATTACKS,
  type PokemonType,
  TYPES,
} from "#shared/games/raid/effects/card.ts";
import { typeName } from "../narration/effects.ts";
import { BLANK, BLANK_ATTACK, cardOf, type Draft, type DraftAttack, problemsOf } from "./draft.ts";
import { type Picking, Preview, Step } from "./preview.tsx";
import { words } from "./words.ts";

interface TypeFieldProps<Value> {
  label: string;
  value: Value;
  choices: readonly Value[];
  onChange(value: Value): void;
}

function TypeField<Value extends PokemonType | "">(props: TypeFieldProps<Value>): JSX.Element {
  const { label, value, choices, onChange } = props;
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <select
        class="input"
        value={value}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex] ?? value)}
      >
        {choices.map((type) => (
          <option key={type} value={type}>
            {type ? typeName(type) : words.value.noWeakness}
          </option>
        ))}
      </select>
    </label>
  );
}

interface AttackFieldsProps {
  place: number;
  attack: DraftAttack;
  onChange(attack: DraftAttack): void;
}

function AttackFields({ place, attack, onChange }: AttackFieldsProps): JSX.Element {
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

interface TypedCardProps {
  picking: Picking;
  /** The name that a failed search was for. A new object starts the form from it. */
  handedOver: { name: string } | null;
}

export function TypedCard({ picking, handedOver }: TypedCardProps): JSX.Element {
  const [draft, setDraft] = useState(BLANK);
  const [tried, setTried] = useState(false);
  const [card, setCard] = useState<Card | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const say = words.value;
  const change = (part: Partial<Draft>): void => setDraft((before) => ({ ...before, ...part }));
  useEffect(() => {
    if (!handedOver) return;
    if (handedOver.name) change({ name: handedOver.name });
    setCard(null);
    form.current?.querySelector("input")?.focus();
  }, [handedOver]);

  const problems = problemsOf(draft);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setTried(problems.length > 0);
    if (problems.length === 0) setCard(await cardOf(draft));
  };
  return (
    <>
      {card && (
        <Step>
          <Preview card={card} picking={picking} onBack={() => setCard(null)} />
        </Step>
      )}
      <form ref={form} hidden={card !== null} onSubmit={submit}>
        <div class="raid-fields">
          <TextField
            label={say.name}
            value={draft.name}
            maxLength={LONGEST_NAME}
            onChange={(name) => change({ name })}
          />
          <label class="field">
            <span class="field-label">{say.hp}</span>
            <input
              class="input"
              inputMode="numeric"
              maxLength={4}
              value={draft.hp}
              onInput={(event) => change({ hp: event.currentTarget.value })}
            />
          </label>
          <TypeField
            label={say.type}
            value={draft.type}
            choices={TYPES}
            onChange={(type) => change({ type })}
          />
          <TypeField
            label={say.weakness}
            value={draft.weakness}
            choices={["", ...TYPES]}
            onChange={(weakness) => change({ weakness })}
          />
        </div>
        {draft.attacks.map((attack, index) => (
          <AttackFields
            key={index}
            place={index + 1}
            attack={attack}
            onChange={(changed) => change({ attacks: draft.attacks.with(index, changed) })}
          />
        ))}
        {tried && problems.length > 0 && (
          <p role="alert" class="raid-picker-trouble">
            {problems.join(" ")}
          </p>
        )}
        <div class="actions">
          <Button
            whyNot={draft.attacks.length >= MOST_ATTACKS && say.mostAttacks(MOST_ATTACKS)}
            onClick={() => change({ attacks: [...draft.attacks, BLANK_ATTACK] })}
          >
            {say.addAttack}
          </Button>
          <Button submit kind="primary">
            {say.see}
          </Button>
        </div>
      </form>
    </>
  );
}
