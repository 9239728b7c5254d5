import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { type CardRef, isPractice, printed } from "#shared/games/raid/content/cards.ts";
import { type Action, type Attack, withoutText } from "#shared/games/raid/effects/card.ts";
import { forecast } from "#shared/games/raid/effects/forecast.ts";
import { TYPE_ICONS } from "../art/icons.ts";
import { Artwork, portraitOf } from "../art/portraits.ts";
import { TYPE_COLOURS } from "../art/type-colours.ts";
import { actionText, forecastText, typeName } from "../narration/effects.ts";
import { named, terms } from "../narration/names.ts";
import { printedText } from "../narration/printed-text.ts";
import { boardWords } from "../words/board.ts";
import { Amount } from "./amount.tsx";
import "./card-face.css";

const words = boardWords.of("cardFace");

/** Sets `--type`, from which a card's frame and picture take their colour. */
export function typeStyle(card: CardRef | null): Record<string, string> {
  const type = card === null ? undefined : printed(card).types[0];
  return { "--type": TYPE_COLOURS[type ?? "colorless"] };
}

export function Portrait({ card }: { card: CardRef | null }): JSX.Element {
  return (
    <span class="raid-portrait" style={typeStyle(card)}>
      <Artwork name={portraitOf(card)} />
    </span>
  );
}

export function printedDamage({ damage, sign }: Attack): string {
  return damage === 0 && !sign ? "" : `${damage}${sign ?? ""}`;
}

/** What the game does with a text, and what it leaves out. `whole` adds the text as printed. */
export function ActionText({ action, whole }: { action: Action; whole?: boolean }): JSX.Element {
  const { handling, text } = action;
  const say = words.value;
  const does = handling === "manual" ? say.manual : actionText(action);
  const ignored = handling === "ignored" ? text : action.ignored;
  const quoted = handling === "manual" || (whole && handling === "auto");
  return (
    <span class="raid-action-text">
      {quoted && text && <i>{printedText(text)}</i>}
      {does && <span>{does}</span>}
      {ignored && <small>{say.ignored(printedText(ignored))}</small>}
      {handling === "ignored" && !ignored && <small>{say.allIgnored}</small>}
    </span>
  );
}

function AttackLine({ attack }: { attack: Attack }): JSX.Element {
  const expected = forecast(attack);
  const plain = expected.min === attack.damage && expected.max === attack.damage;
  return (
    <li>
      <b>{named(attack.name)}</b>
      <b class="raid-figure">{printedDamage(attack)}</b>
      <Amount of="damage" value={attack.damage} />
      <ActionText action={attack} whole />
      {!plain && attack.handling !== "manual" && (
        <em class="raid-forecast">
          {expected.min === expected.max
            ? words.value.atFirst(expected.min)
            : forecastText(expected)}
        </em>
      )}
    </li>
  );
}

/** A whole card. With `ignoreText` it shows what a table with that option plays. */
export function CardFace(props: { card: CardRef; ignoreText?: boolean }): JSX.Element {
  const card = props.ignoreText ? withoutText(printed(props.card)) : printed(props.card);
  const say = words.value;
  return (
    <div class="raid-card" style={typeStyle(props.card)}>
      <div class="raid-card-head">
        <b>{named(card.name)}</b>
        <span>
          {card.hp}&nbsp;{terms.value.hp}
        </span>
        {card.types.map((type) => (
          <Icon key={type} shape={TYPE_ICONS[type]} label={typeName(type)} />
        ))}
      </div>
      <Portrait card={props.card} />
      <Amount of="hp" value={card.hp} />
      <ul>
        {card.abilities.map((ability) => (
          <li key={ability}>
            <b>
              <span class="raid-tag">{say.ability}</span> {named(ability.name)}
            </b>
            <ActionText action={ability} whole />
          </li>
        ))}
        {card.attacks.map((attack) => (
          <AttackLine key={attack} attack={attack} />
        ))}
      </ul>
      <div class="raid-card-foot">
        {card.weaknesses.map(({ type, plus }) => (
          <span key={type}>
            {say.weakness} {typeName(type)} {plus ? `+${plus}` : "×2"}
          </span>
        ))}
        {card.resistances.map(({ type, minus }) => (
          <span key={type}>
            {say.resistance} {typeName(type)} −{minus}
          </span>
        ))}
        {typeof props.card === "string" && isPractice(props.card) && <i>{terms.value.practice}</i>}
      </div>
    </div>
  );
}
