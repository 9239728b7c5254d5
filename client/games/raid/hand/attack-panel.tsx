import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { useGentle } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { toast } from "#client/ui/toast.tsx";
import { attackSituation, whyNoAttack, whyNoRetreat } from "#shared/games/raid/attacks.ts";
import type { CardRef } from "#shared/games/raid/content/cards.ts";
import {
  type Action,
  type Attack,
  maxDamage,
  offersChoice,
} from "#shared/games/raid/effects/card.ts";
import { forecast } from "#shared/games/raid/effects/forecast.ts";
import type { Move, MoveOf } from "#shared/games/raid/move.ts";
import { activeSpot, cardAt, partnerSpot, pokemonAt } from "#shared/games/raid/pairs.ts";
import type { AttackPhase, Raid, Reason, Spot, View } from "#shared/games/raid/shapes.ts";
import { type Toll, tollOf } from "#shared/games/raid/stands.ts";
import wait from "~icons/game-icons/hourglass";
import { SWAP_ICON } from "../art/icons.ts";
import { Artwork, portraitOf, typePictureOf } from "../art/portraits.ts";
import { forecastText } from "../narration/effects.ts";
import { cardName, named, terms } from "../narration/names.ts";
import { refusal } from "../narration/refusals.ts";
import { Amount } from "../pieces/amount.tsx";
import { ActionText, Portrait, printedDamage, typeStyle } from "../pieces/card-face.tsx";
import { PloyTag } from "../pieces/ploys.tsx";
import { moveKey } from "../selectors.ts";
import { ResultForm } from "./result-form.tsx";
import { words } from "./words.ts";
import "./attack-panel.css";

type Use = MoveOf<"attack" | "ability">;

interface LineProps {
  move: Move;
  barred: Reason | null;
  onPress(): void;
  children: ComponentChildren;
}

function Line({ move, barred, onPress, children }: LineProps): JSX.Element {
  return (
    <button
      type="button"
      class={`raid-line ${move.type}`}
      data-move={moveKey(move)}
      aria-disabled={barred !== null || undefined}
      onClick={() => (barred ? toast(refusal(barred)) : onPress())}
    >
      {children}
      {barred && <small class="raid-forecast">{refusal(barred)}</small>}
    </button>
  );
}

/** Such an attack has two buttons, and its text is on the one that takes the option. */
function hasOption(action: Attack): boolean {
  return offersChoice(action) && action.handling === "auto";
}

/** How the ploy leaves the Pokémon that it hurts, which is named unless it is the attacker. */
function TollTag({ view, spot, toll }: { view: View; spot: Spot; toll: Toll }): JSX.Element | null {
  if (!view.intent) return null;
  const { slot, left } = toll;
  const name = slot === spot.slot ? "" : `${cardName(pokemonAt(view, { ...spot, slot }).card)} · `;
  const text = name + (left === 0 ? terms.value.fatal : words.value.left(left));
  return <PloyTag kind={view.intent.now.kind} fatal={left === 0} text={text} />;
}

/** An attack as a picture: the creature and its element, which is large for its strongest. */
function Blow({ card, strong }: { card: CardRef | null; strong: boolean }): JSX.Element {
  return (
    <span class="raid-blow" data-strong={strong}>
      <Artwork name={portraitOf(card)} only="figure" />
      <Artwork name={typePictureOf(card)} only="figure" />
    </span>
  );
}

/** The Active Pokémon's card, whose attacks are its buttons, beside the one on the Bench. */
export function AttackPanel(props: BoardProps<Raid> & { phase: AttackPhase }): JSX.Element {
  const { view, moves, play, phase } = props;
  const [asking, setAsking] = useState<{ move: Use; action: Action } | null>(null);
  const say = words.value;
  const spot = activeSpot(view, phase.pair);
  const { card } = pokemonAt(view, spot);
  const benched = pokemonAt(view, partnerSpot(spot));
  const benchedHp = cardAt(view, partnerSpot(spot)).hp - benched.damage;
  const ready = moves.length > 0;
  const gentle = useGentle();

  const choose = (move: Use, action: Action): void => {
    if (action.handling === "manual") setAsking({ move, action });
    else if (ready) play(move);
  };
  const title = (action: Action, chosen?: boolean): string =>
    chosen ? `${named(action.name)} (${say.chosen})` : named(action.name);

  const attackLine = (action: Attack, attack: number, chosen: boolean): JSX.Element => {
    const move: Use = { type: "attack", attack, ...(chosen && { chosen }) };
    const situation = attackSituation(view, spot, attack, chosen);
    const expected = forecast(action, situation);
    const toll = action.handling === "manual" ? null : tollOf(view, spot, action, situation);
    const sure = expected.min === expected.max && action.handling !== "manual";
    return (
      <Line
        key={`${attack} ${chosen}`}
        move={move}
        barred={whyNoAttack(view, phase.pair, attack)}
        onPress={() => choose(move, action)}
      >
        {gentle && <Blow card={card} strong={action.damage >= maxDamage(cardAt(view, spot))} />}
        <b>
          {title(action, chosen)} {toll && <TollTag view={view} spot={spot} toll={toll} />}
        </b>{" "}
        <b class="raid-figure">{sure ? expected.min : printedDamage(action)}</b>
        <Amount of="damage" value={expected.min} />
        {chosen === hasOption(action) && <ActionText action={action} />}
        {expected.min !== expected.max && <em class="raid-forecast">{forecastText(expected)}</em>}
      </Line>
    );
  };

  const abilities = moves.flatMap((move) => {
    if (move.type !== "ability") return [];
    const action = cardAt(view, { pair: phase.pair, slot: move.slot }).abilities[move.ability];
    return action ? [{ move, action }] : [];
  });

  return (
    <div class={gentle ? "raid-attack-panel gentle" : "raid-attack-panel"} style={typeStyle(card)}>
      <fieldset class="raid-hand-card">
        <legend class="visually-hidden">{cardName(card)}</legend>
        <Portrait card={card} />
        <div class="raid-lines">
          {abilities.map(({ move, action }) => (
            <Line
              key={JSON.stringify(move)}
              move={move}
              barred={null}
              onPress={() => choose(move, action)}
            >
              <b>
                <span class="raid-tag">{say.ability}</span> {title(action, move.chosen)}
              </b>
              <ActionText action={action} />
            </Line>
          ))}
          {cardAt(view, spot).attacks.flatMap((action, attack) =>
            (hasOption(action) ? [false, true] : [false]).map((chosen) =>
              attackLine(action, attack, chosen),
            ),
          )}
          {moves.some(({ type }) => type === "pass") && (
            <Button class="raid-pass" icon={wait} onClick={() => play({ type: "pass" })}>
              {say.pass}
            </Button>
          )}
        </div>
      </fieldset>
      <Line
        move={{ type: "retreat" }}
        barred={whyNoRetreat(view, phase)}
        onPress={() => ready && play({ type: "retreat" })}
      >
        <b>
          <Icon shape={SWAP_ICON} /> {say.retreat}
        </b>
        <Portrait card={benched.card} />
        <small class="raid-relief">
          {say.bringIn(cardName(benched.card))}, {benchedHp}
          &nbsp;{terms.value.hp}
        </small>
        <Amount of="hp" value={benchedHp} />
      </Line>
      {asking && (
        <ResultForm
          action={asking.action}
          flips={view.flips}
          onFlip={() => ready && play({ type: "coin" })}
          onApply={(result) => {
            play({ ...asking.move, result });
            setAsking(null);
          }}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
