import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { type Card, MOST_ABILITIES, MOST_ATTACKS } from "#shared/games/raid/effects/card.ts";
import { BLANK, BLANK_ABILITY, BLANK_ATTACK, cardOf, type Draft, problemsOf } from "./draft.ts";
import { AbilityFields, AttackFields, PokemonFields } from "./draft-fields.tsx";
import { type Picking, Preview, Step } from "./preview.tsx";
import { words } from "./words.ts";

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
    const { name } = handedOver;
    if (name) setDraft((before) => (before.name === name ? before : { ...BLANK, name }));
    setTried(false);
    setCard(null);
    form.current?.querySelector("input")?.focus();
  }, [handedOver]);

  const problems = problemsOf(draft);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setTried(problems.length > 0);
    if (problems.length === 0) setCard(await cardOf(draft));
  };
  const onPick = (taken: Card): void => {
    setDraft(BLANK);
    picking.onPick(taken);
  };
  return (
    <>
      {card && (
        <Step>
          <Preview card={card} picking={{ ...picking, onPick }} onBack={() => setCard(null)} />
        </Step>
      )}
      <form ref={form} hidden={card !== null} onSubmit={submit}>
        <PokemonFields draft={draft} onChange={change} />
        {draft.attacks.map((attack, index) => (
          <AttackFields
            key={index}
            place={index + 1}
            attack={attack}
            onChange={(changed) => change({ attacks: draft.attacks.with(index, changed) })}
          />
        ))}
        {draft.abilities.map((ability, index) => (
          <AbilityFields
            key={index}
            place={index + 1}
            ability={ability}
            onChange={(changed) => change({ abilities: draft.abilities.with(index, changed) })}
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
          <Button
            whyNot={draft.abilities.length >= MOST_ABILITIES && say.mostAbilities(MOST_ABILITIES)}
            onClick={() => change({ abilities: [...draft.abilities, BLANK_ABILITY] })}
          >
            {say.addAbility}
          </Button>
          <Button submit kind="primary">
            {say.see}
          </Button>
        </div>
      </form>
    </>
  );
}
