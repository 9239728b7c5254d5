import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { Choice, TextField } from "#client/ui/fields.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Page } from "#client/ui/page.tsx";
import { ShareLink } from "#client/ui/share.tsx";
import {
  type Boss,
  MOST_BOSS_CARDS,
  MOST_BOSS_HP,
  type Strength,
} from "#shared/games/raid/content/bosses.ts";
import { type Label, LONGEST_NAME, TYPES } from "#shared/games/raid/effects/card.ts";
import { MOST_DAMAGE } from "#shared/games/raid/effects/effect.ts";
import { bossOf } from "#shared/games/raid/options.ts";
import { BossArt } from "../../art/boss-art.tsx";
import { TYPE_ICONS } from "../../art/icons.ts";
import { NumberField } from "../../forms/number-field.tsx";
import { typeName } from "../../narration/effects.ts";
import { named, terms } from "../../narration/names.ts";
import { bossPath } from "../boss-link.ts";
import { bossOfThisPage, LinkProblem } from "../linked-boss.tsx";
import { editorWords } from "../words/editor.ts";
import { WinRates } from "./win-rates.tsx";
import "./editor.css";

const words = editorWords.of("editor");

type Three<T> = [T, T, T];

function mapThree<T>(items: Three<T>, change: (item: T, index: number) => T): Three<T> {
  return [change(items[0], 0), change(items[1], 1), change(items[2], 2)];
}

function replaced<T>(items: Three<T>, at: number, item: T): Three<T> {
  return mapThree(items, (old, index) => (index === at ? item : old));
}

/** A name that is left blank gets a plain one, so that the link is always valid. */
function completed(draft: Boss): Boss {
  const or = (label: Label, plain: string): string => named(label).trim() || plain;
  return {
    ...draft,
    name: or(draft.name, words.value.unnamed),
    attacks: mapThree(draft.attacks, (name, index) => or(name, terms.value.attack(index + 1))),
  };
}

interface LevelProps {
  level: number;
  strength: Strength;
  onChange(strength: Strength): void;
}

function LevelFields({ level, strength, onChange }: LevelProps): JSX.Element {
  return (
    <fieldset class="raid-group">
      <legend>{terms.value.level(level)}</legend>
      <div class="raid-fields">
        <NumberField
          label={terms.value.hp}
          value={strength.hp}
          min={10}
          max={MOST_BOSS_HP}
          onChange={(hp) => onChange({ ...strength, hp })}
        />
        <NumberField
          label={words.value.cards}
          value={strength.cards}
          min={1}
          max={MOST_BOSS_CARDS}
          onChange={(cards) => onChange({ ...strength, cards })}
        />
        {strength.damage.map((damage, attack) => (
          <NumberField
            key={attack}
            label={terms.value.attack(attack + 1)}
            value={damage}
            min={attack === 0 ? 10 : 0}
            max={MOST_DAMAGE}
            onChange={(value) =>
              onChange({ ...strength, damage: replaced(strength.damage, attack, value) })
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

function BossFields({
  draft,
  onChange,
}: {
  draft: Boss;
  onChange(draft: Boss): void;
}): JSX.Element {
  const say = words.value;
  return (
    <>
      <div class="raid-editor-head">
        <BossArt boss={draft} />
        <TextField
          label={say.name}
          value={named(draft.name)}
          maxLength={LONGEST_NAME}
          onChange={(name) => onChange({ ...draft, name })}
        />
      </div>
      <Choice
        label={say.type}
        value={draft.type}
        choices={TYPES.map((value) => ({
          value,
          label: (
            <>
              <Icon shape={TYPE_ICONS[value]} /> {typeName(value)}
            </>
          ),
        }))}
        onChange={(type) => onChange({ ...draft, type })}
      />
      <div class="raid-fields">
        {draft.attacks.map((name, attack) => (
          <TextField
            key={attack}
            label={say.attackName(attack + 1)}
            value={named(name)}
            maxLength={LONGEST_NAME}
            onChange={(typed) =>
              onChange({ ...draft, attacks: replaced<Label>(draft.attacks, attack, typed) })
            }
          />
        ))}
      </div>
      {draft.levels.map((strength, index) => (
        <LevelFields
          key={index}
          level={index + 1}
          strength={strength}
          onChange={(changed) =>
            onChange({ ...draft, levels: replaced(draft.levels, index, changed) })
          }
        />
      ))}
    </>
  );
}

export function EditorPage(): JSX.Element {
  const linked = useMemo(bossOfThisPage, []);
  const [draft, setDraft] = useState<Boss>(() =>
    typeof linked.boss === "string"
      ? { ...bossOf(linked), name: words.value.unnamed }
      : linked.boss,
  );
  const boss = completed(draft);
  const say = words.value;

  // The address holds the draft, so it survives a reload. Browsers limit how often it may change.
  useEffect(() => {
    const timer = setTimeout(
      () => history.replaceState(null, "", bossPath("/raid/boss", boss)),
      400,
    );
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <Page title={say.title} wide>
      <h1>{say.title}</h1>
      <LinkProblem problem={linked.problem} />
      <div class="raid-editor">
        <div class="sheet">
          <BossFields draft={draft} onChange={setDraft} />
        </div>
        <WinRates boss={boss} />
        <section class="sheet" aria-label={say.share}>
          <h2>{say.share}</h2>
          <ShareLink label={say.link} url={api.origin + bossPath("/raid", boss)} />
          <p class="hint">{say.shareHint}</p>
          <div class="actions">
            <a class="button primary" href={bossPath("/raid", boss)}>
              {say.fight}
            </a>
            <a class="button" href={bossPath("/raid/print", boss)}>
              {say.print}
            </a>
          </div>
        </section>
      </div>
    </Page>
  );
}
