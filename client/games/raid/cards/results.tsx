import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import type { CardReply, Found, SearchReply } from "#shared/games/raid/cards/replies.ts";
import { type Picking, Preview, Step } from "./preview.tsx";
import {
  type Asked,
  cardLanguage,
  fetchCard,
  type Query,
  searchCards,
  useLatest,
} from "./service.ts";
import { words } from "./words.ts";

const AT_A_TIME = 24;

interface NoticeProps {
  answer: Exclude<Asked<unknown>, { value: unknown }> | "waiting" | null;
  onRetry(): void;
  onTypeIn(): void;
  onBack?(): void;
}

/** Says that the service is being asked, or why it failed. Typing the card in is always offered. */
function Notice({ answer, onRetry, onTypeIn, onBack }: NoticeProps): JSX.Element {
  const say = words.value;
  const trouble = answer === "waiting" ? null : answer?.trouble;
  const mayPass = trouble === "offline" || trouble?.startsWith("service_");
  return (
    <div class="raid-picker-notice">
      <p role="status" class={trouble ? "raid-picker-trouble" : undefined}>
        {trouble ? say.troubles[trouble] : say.searching}
      </p>
      <div class="actions">
        {onBack && <Button onClick={onBack}>{say.back}</Button>}
        {mayPass && <Button onClick={onRetry}>{say.retry}</Button>}
        <Button kind={trouble ? "primary" : "plain"} onClick={onTypeIn}>
          {say.typeInstead}
        </Button>
      </div>
    </div>
  );
}

function FoundCard(props: { found: Found; picking: Picking; onBack(): void }): JSX.Element {
  const { found, picking, onBack } = props;
  const [answer, follow] = useLatest<CardReply>();
  const load = (): void => follow(fetchCard(found));
  useEffect(load, [found]);
  if (answer && answer !== "waiting" && "value" in answer) {
    return <Preview card={answer.value.card} picking={picking} onBack={onBack} />;
  }
  return (
    <Notice
      answer={answer}
      onRetry={load}
      onBack={onBack}
      onTypeIn={() => picking.onTypeIn(found.name)}
    />
  );
}

interface TileProps {
  name: string;
  code: string;
  image?: string;
  onClick(): void;
}

export function Tile({ name, code, image, onClick }: TileProps): JSX.Element {
  return (
    <li>
      <button type="button" class="raid-picker-tile" onClick={onClick}>
        {image && (
          <img
            src={image}
            alt=""
            loading="lazy"
            onError={(event) => event.currentTarget.remove()}
          />
        )}
        <b>{name}</b> <span class="hint">{code}</span>
      </button>
    </li>
  );
}

/** "Sword & Shield · 61/202". */
function codeOf({ id, number, set }: Found): string {
  const outOf = set?.size && /^\d/.test(number) ? `/${set.size}` : "";
  return `${set?.name ?? id.slice(0, id.lastIndexOf("-")).toUpperCase()}\u00a0· ${number}${outOf}`;
}

interface ResultsProps {
  /** A new object is a new search. */
  query: Query;
  picking: Picking;
  /** Leaves the results, for a search that a line of a deck list began. */
  onBack?(): void;
}

function Listing({
  reply,
  query,
  picking,
  onBack,
}: ResultsProps & { reply: SearchReply }): JSX.Element {
  const { cards, more, mismatch } = reply;
  const sure = query.number && !mismatch && cards.length === 1 ? cards[0] : undefined;
  const [open, setOpen] = useState(sure);
  const [shown, setShown] = useState(AT_A_TIME);
  const say = words.value;
  if (sure && onBack) return <FoundCard found={sure} picking={picking} onBack={onBack} />;
  return (
    <>
      {open && (
        <Step>
          <FoundCard found={open} picking={picking} onBack={() => setOpen(undefined)} />
        </Step>
      )}
      <div hidden={open !== undefined}>
        <p role="status">
          {cards.length === 0 ? say.none : say.found(cards.length)} {more && say.more}{" "}
          {mismatch && cards.length > 0 && <b>{query.set ? say.mismatch : say.otherNumber}</b>}
        </p>
        <ul class="raid-picker-tiles">
          {cards.slice(0, shown).map((found) => (
            <Tile
              key={found.id}
              name={found.name}
              code={codeOf(found)}
              image={found.image}
              onClick={() => setOpen(found)}
            />
          ))}
        </ul>
        <div class="actions">
          {onBack && <Button onClick={onBack}>{say.back}</Button>}
          {cards.length > shown && (
            <Button onClick={() => setShown(shown + AT_A_TIME)}>{say.showMore}</Button>
          )}
          <Button onClick={() => picking.onTypeIn(query.name ?? "")}>{say.typeInstead}</Button>
        </div>
      </div>
    </>
  );
}

export function Results(props: ResultsProps): JSX.Element {
  const { query, picking, onBack } = props;
  const [answer, follow] = useLatest<SearchReply>();
  const load = (): void => follow(searchCards(query));
  useEffect(load, [query, cardLanguage()]);
  if (answer && answer !== "waiting" && "value" in answer)
    return <Listing {...props} reply={answer.value} />;
  return (
    <Notice
      answer={answer}
      onRetry={load}
      onBack={onBack}
      onTypeIn={() => picking.onTypeIn(query.name ?? "")}
    />
  );
}
