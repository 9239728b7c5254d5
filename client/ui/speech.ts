import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { language } from "./language.ts";
import { readingAloud } from "./preferences.ts";

/** Of all that could be said now, only the latest in this list is. */
const SPEAKERS = ["status", "lesson", "result", "hint", "card", "ending", "cover"] as const;

type Speaker = (typeof SPEAKERS)[number];

/** Words that are gone sooner than this, as in a bot's turn, are never begun. */
const SETTLE_MS = 350;

const voices = signal(globalThis.speechSynthesis?.getVoices() ?? []);
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => {
  voices.value = speechSynthesis.getVoices();
});

/** Only one on this device will do: any other would send the players' names to its maker. */
export const voice = computed(() => {
  const fitting = voices.value.filter(
    ({ lang, localService }) => localService && lang.toLowerCase().startsWith(language.value),
  );
  const regional = fitting.find(({ lang }) => lang.replace("_", "-") === navigator.language);
  return fitting.find((each) => each.default) ?? regional ?? fitting[0];
});

const offered = signal<{ speaker: Speaker; text: string }[]>([]);

const foremost = computed(() => {
  const texts = SPEAKERS.flatMap((rank) => offered.value.filter(({ speaker }) => speaker === rank));
  return texts.at(-1)?.text;
});

function say(text: string): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice.peek() ?? null;
  utterance.lang = utterance.voice?.lang ?? "";
  speechSynthesis.speak(utterance);
}

// Whatever is being said stops as soon as it is out of date, so speech never lags behind the game.
effect(() => {
  const text = readingAloud.value && voice.value && foremost.value;
  if (!text) return undefined;
  const timer = setTimeout(() => document.hidden || say(text), SETTLE_MS);
  return () => {
    clearTimeout(timer);
    speechSynthesis.cancel();
  };
});

/** iOS lets a page speak only once it has done so inside a tap. */
export function allowSpeech(): void {
  // Some browsers list their voices late, and never say that they have.
  voices.value = globalThis.speechSynthesis?.getVoices() ?? [];
  if (voice.peek()) say("");
}

if (readingAloud.peek()) globalThis.addEventListener?.("click", allowSpeech, { once: true });

/** Offers words to be read aloud, for as long as the component shows them. */
export function useSpoken(speaker: Speaker, text: string | null): void {
  useEffect(() => {
    if (!text) return undefined;
    const offer = { speaker, text };
    offered.value = [...offered.peek(), offer];
    return () => {
      offered.value = offered.peek().filter((other) => other !== offer);
    };
  }, [speaker, text]);
}
