import type { JSX } from "preact";
import { Pips } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { range } from "#shared/engine/list.ts";
import { type SpellId, TIERS, type Tier } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { Artwork } from "../art.ts";
import { cross, hourglass, KIND_ICONS, star, wand } from "../icons.ts";
import { amounts, kinds, tiers } from "../narration/names.ts";
import { Figure } from "../wand/figure.tsx";
import { describeGesture } from "../wand/keys.ts";
import { spoken } from "../words/content.ts";
import "./cards.css";

/** One, two or three stars, so that a tier is never told by its colour alone. */
export function TierStars({ tier }: { tier: Tier }): JSX.Element {
  return (
    <span class="sm-stars" role="img" aria-label={tiers.value[tier]}>
      {range(TIERS.indexOf(tier) + 1).map((index) => (
        <Icon key={index} shape={star} />
      ))}
    </span>
  );
}

export function Years({ years }: { years: number }): JSX.Element {
  return (
    <span class="sm-years" role="img" aria-label={amounts.value.years(years)}>
      <Icon shape={hourglass} />
      {years}
      <Pips value={years} />
    </span>
  );
}

/**
 * A small card leaves out the type and the definition, and its gesture stands still. What an exam
 * asks for is never read aloud.
 */
export function SpellCard({ id, small }: { id: SpellId; small?: boolean }): JSX.Element {
  const { tier, years, formula, kind, gesture, definition } = spellOf(id);
  return (
    <span class={`sm-card ${tier} ${small ? "small" : "large"}`}>
      <span class="sm-card-head">
        <TierStars tier={tier} />
        <Years years={years} />
      </span>
      <span class="sm-card-scene" data-unspoken>
        <Artwork name={id} />
        <Figure
          line={gesture}
          moving={!small}
          label={small ? undefined : describeGesture(gesture)}
        />
      </span>
      <span class="sm-formula" data-unspoken>
        {spoken(formula)}
      </span>
      {!small && (
        <>
          <span class="sm-kind" data-unspoken>
            <Icon shape={KIND_ICONS[kind]} /> {kinds.value[kind]}
          </span>
          <span class="sm-definition" data-unspoken>
            {spoken(definition)}
          </span>
        </>
      )}
    </span>
  );
}

export function CardBack({ tier, caption }: { tier: Tier; caption: string }): JSX.Element {
  return (
    <span class={`sm-card small back ${tier}`}>
      <TierStars tier={tier} />
      <Icon shape={wand} class="sm-card-emblem" />
      <span>{caption}</span>
    </span>
  );
}

/** Lies across a card or a pile that is out of play. */
export function Ribbon({ children }: { children: string }): JSX.Element {
  return (
    <span class="sm-ribbon">
      <Icon shape={cross} /> {children}
    </span>
  );
}
