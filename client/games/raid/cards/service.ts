import { useRef, useState } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { remembered } from "#client/net/storage.ts";
import { language } from "#client/ui/language.ts";
import { CARD_LANGUAGES, type CardLanguage } from "#shared/games/raid/cards/languages.ts";
import type { CardReply, Found, Query, SearchReply } from "#shared/games/raid/cards/replies.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import { type Trouble, words } from "./words.ts";

/** Longer than the Worker's own time-out, which gives the better reason. */
const TIMEOUT_MS = 15_000;

export type Asked<T> = { value: T } | { trouble: Trouble };
export type { Query };

/** Null until someone chooses: cards are then in the page's language. */
export const chosenLanguage = remembered<CardLanguage | null>(
  "raid.card-language",
  (stored) => CARD_LANGUAGES.find((each) => each === stored) ?? null,
);

export function cardLanguage(): CardLanguage {
  return chosenLanguage.value ?? CARD_LANGUAGES.find((each) => each === language.value) ?? "en";
}

function troubleOf({ error: { code, reason = code } }: Failure): Trouble {
  return reason in words.value.troubles ? (reason as Trouble) : "service_down";
}

/** Never tried twice: someone is waiting, and can type the card in. */
async function ask<T extends object>(
  path: string,
  query: Record<string, string>,
): Promise<Asked<T>> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(`${api.origin}/api/cards${path}?${new URLSearchParams(query)}`, {
      signal,
    });
    const reply: T | Failure = await response.json();
    return "error" in reply ? { trouble: troubleOf(reply) } : { value: reply };
  } catch {
    return { trouble: signal.aborted ? "service_slow" : "offline" };
  }
}

export function searchCards(query: Query): Promise<Asked<SearchReply>> {
  return ask("", { language: cardLanguage(), ...query });
}

export function fetchCard(found: Found): Promise<Asked<CardReply>> {
  return ask(`/${encodeURIComponent(found.id)}`, { language: found.language });
}

/** The answer to the latest question. One that comes late, to an earlier question, is dropped. */
export function useLatest<T>(): [
  Asked<T> | "waiting" | null,
  (question: Promise<Asked<T>> | null) => void,
] {
  const [answer, setAnswer] = useState<Asked<T> | "waiting" | null>(null);
  const latest = useRef<Promise<Asked<T>> | null>(null);
  const follow = (question: Promise<Asked<T>> | null): void => {
    latest.current = question;
    setAnswer(question && "waiting");
    question?.then((answered) => latest.current === question && setAnswer(answered));
  };
  return [answer, follow];
}
