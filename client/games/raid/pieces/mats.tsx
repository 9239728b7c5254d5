import type { JSX } from "preact";
import { Card } from "#client/tabletop/card.tsx";
import { Floating, HealthBar } from "#client/tabletop/figures.tsx";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { piece } from "#client/tabletop/motion.ts";
import { target } from "#client/tabletop/targets.ts";
import { Icon } from "#client/ui/icon.tsx";
import { seatColour } from "#client/ui/seat-badge.tsx";
import { at } from "#shared/engine/list.ts";
import { printed } from "#shared/games/raid/content/cards.ts";
import { bossCard } from "#shared/games/raid/content/decks.ts";
import { ending } from "#shared/games/raid/damage.ts";
import type { Event } from "#shared/games/raid/events.ts";
import type { Move } from "#shared/games/raid/move.ts";
import { knockOutCalls } from "#shared/games/raid/moves.ts";
import { ownerOf } from "#shared/games/raid/pairs.ts";
import { comingBlows } from "#shared/games/raid/ploys.ts";
import type { Raid, Spot, View } from "#shared/games/raid/shapes.ts";
import { hitOn, standOf } from "#shared/games/raid/stands.ts";
import { pairToPlay } from "#shared/games/raid/turns.ts";
import knockedOut from "~icons/game-icons/knocked-out-stars";
import { CHEER_ICONS } from "../art/icons.ts";
import { markText } from "../narration/effects.ts";
import { cardName, pairName, spotName, terms } from "../narration/names.ts";
import { moveKey } from "../selectors.ts";
import { boardWords } from "../words/board.ts";
import { CardFace, Portrait, typeStyle } from "./card-face.tsx";
import { PloyTag } from "./ploys.tsx";
import "./mats.css";

const words = boardWords.of("mats");

type Props = BoardProps<Raid>;

function isAt(thing: object, { pair, slot }: Spot): boolean {
  return "pair" in thing && "slot" in thing && thing.pair === pair && thing.slot === slot;
}

function change(event: Event | null): number {
  if (event?.type === "damaged") return -event.amount;
  return event?.type === "healed" ? event.amount : 0;
}

/** The pair that the Boss's latest card aims at, for as long as its turn lasts. */
function underAttack({ phase, played }: View): number | null {
  const latest = played.at(-1);
  return phase.name === "boss" && latest ? bossCard(latest).pair : null;
}

/** What the Boss's ploy is about to do to a Pokémon, as things stand. */
function threatTo(view: View, spot: Spot): number | null {
  const blow = ending(view) ? undefined : comingBlows(view).find((each) => isAt(each, spot));
  return blow ? hitOn(view, spot, standOf(view, spot.pair), blow.attack) : null;
}

/** The stretch of a health bar that a blow will take. */
function stakeOf(hp: number, left: number, threat: number): Record<string, string> {
  const along = (value: number): string => `${(100 * Math.max(0, value)) / hp}%`;
  return { "--kept": along(left - threat), "--held": along(left) };
}

/** A host with no seat calls a knock-out too, as a correction. */
function callsOf(board: Props): Move[] {
  const { view, you, referee, event } = board;
  return you === null && referee && !event ? knockOutCalls(view) : (board.calls ?? []);
}

function Piece({ board, spot }: { board: Props; spot: Spot }): JSX.Element {
  const { view, moves, play, event, beat } = board;
  const { pokemon, active } = at(view.pairs, spot.pair);
  const place = spot.slot === active ? "active" : "bench";
  const here = pokemon[spot.slot];
  if (!here) return <span class={`raid-place ${place}`}>{terms.value[place]}</span>;

  const { card, damage, status } = here;
  const hp = card === null ? null : printed(card).hp;
  const left = hp === null ? null : Math.max(0, hp - damage);
  const aiming = view.phase.name === "aim";
  const move = [...moves, ...callsOf(board)].find(
    (each) => each.type === (aiming ? "aim" : "knockOut") && isAt(each, spot),
  );
  const happening = event && isAt(event, spot) ? event : null;
  const health = hp === null ? "" : `, ${left} / ${hp} ${terms.value.hp}`;
  const threat = threatTo(view, spot);
  const threatened = threat === null ? "" : `, ${words.value.threat(threat)}`;
  const state = status === "fit" ? health + threatened : `, ${terms.value.knockOut}`;
  const who = `${spotName(view, spot)}, ${terms.value[place]}${state}`;
  const { phase } = view;
  const ownTurn = phase.name === "attack" && phase.pair === spot.pair;
  const retreat = ownTurn ? moves.find(({ type }) => type === "retreat") : undefined;
  const landing =
    retreat && place === "active" ? target(() => play(retreat)) : move && aiming && target();
  const face = (
    <span
      class={`raid-piece ${place}`}
      style={{ ...typeStyle(card), ...(hp && left && threat && stakeOf(hp, left, threat)) }}
      data-move={move && moveKey(move)}
      data-event={happening?.type}
      data-down={status !== "fit"}
      {...landing}
    >
      <Portrait card={card} />
      <b class="raid-piece-name" translate={false}>
        {card === null ? terms.value[place] : cardName(card)}
      </b>
      {hp !== null && left !== null && (
        <HealthBar
          class={left * 3 <= hp ? "raid-piece-health low" : "raid-piece-health"}
          label={terms.value.hp}
          value={left}
          most={hp}
        >
          {left}
          <small>/{hp}</small>
        </HealthBar>
      )}
      {view.intent && threat !== null && left !== null && (
        <PloyTag
          kind={view.intent.now.kind}
          fatal={threat >= left}
          text={threat >= left ? terms.value.fatal : `−${threat}`}
        />
      )}
      {move?.type === "knockOut" && <span class="raid-tag">{words.value.callKnockOut}</span>}
      {move && view.phase.name === "aim" && (
        <span class="raid-piece-offer">
          <Icon shape={CHEER_ICONS[view.phase.cheer]} />
        </span>
      )}
      {status !== "fit" && (
        <b class="raid-piece-marker">
          <Icon shape={knockedOut} />
          {terms.value.knockOut}
        </b>
      )}
      {change(happening) !== 0 && <Floating key={beat} amount={change(happening)} />}
    </span>
  );
  if (card === null && !move)
    return (
      <span role="img" aria-label={who}>
        {face}
      </span>
    );
  return (
    <Card
      name={who}
      label={move ? words.value[aiming ? "aim" : "knockOut"](who) : who}
      class="raid-on-mat"
      travels={piece(`pokemon ${spot.pair} ${spot.slot}`, place)}
      lit={move?.type === "aim"}
      large={card !== null && <CardFace card={card} ignoreText={view.options.ignoreText} />}
      onPress={
        move &&
        (() =>
          board.you === null
            ? board.referee?.correct({ type: "down", ...spot, value: true })
            : play(move))
      }
      onLift={retreat && place === "bench" ? () => {} : undefined}
    >
      {face}
    </Card>
  );
}

function Mat({ board, pair }: { board: Props; pair: number }): JSX.Element {
  const { view, names, outcome } = board;
  const { active, marks, spent } = at(view.pairs, pair);
  const owner = ownerOf(view, pair);
  const name = view.options.pairNames[pair] || (view.players === 1 ? undefined : names[owner]);
  const playing = !outcome && view.phase.name !== "boss" && pairToPlay(view) === pair;
  const notes = [
    ...(view.doubled === pair ? [words.value.double] : []),
    ...marks.map((mark) => markText(mark)),
    ...spent.map((kind) => words.value.spent(kind.toUpperCase())),
  ];
  return (
    <section
      class="raid-mat"
      aria-label={pairName(pair, view.options)}
      aria-current={playing}
      data-aimed={underAttack(view) === pair}
      style={{ "--seat": seatColour(view.players === 1 ? pair : owner) }}
    >
      <h3>
        {name === undefined ? (
          <span>{pairName(pair)}</span>
        ) : (
          <>
            <b>{pair + 1}</b> <span translate={false}>{name}</span>
          </>
        )}
      </h3>
      {[active, 1 - active].map((slot) => (
        <Piece key={slot} board={board} spot={{ pair, slot }} />
      ))}
      <span class="raid-mat-notes">
        {notes.map((note) => (
          <span key={note}>{note}</span>
        ))}
      </span>
    </section>
  );
}

export function Mats(board: Props): JSX.Element {
  return (
    <div class="raid-mats" data-mode={board.view.mode}>
      {board.view.pairs.map((_, pair) => (
        <Mat key={pair} board={board} pair={pair} />
      ))}
    </div>
  );
}
