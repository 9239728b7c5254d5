import type { JSX } from "preact";
import speaker from "~icons/game-icons/speaker";
import { Button } from "./button.tsx";
import { readingAloud } from "./preferences.ts";
import { allowSpeech, voice } from "./speech.ts";
import { toast } from "./toast.tsx";
import { dialogsWords } from "./words/dialogs.ts";

const words = dialogsWords.of("readAloud");

/** The switch for reading aloud. `bare` shows its picture alone. */
export function ReadAloud({ bare }: { bare?: boolean }): JSX.Element {
  const text = words.value;
  const on = readingAloud.value && voice.value !== undefined;
  const toggle = (): void => {
    if (!on) allowSpeech();
    if (!voice.value) toast(text.noVoice);
    else readingAloud.value = !on;
  };
  return (
    <Button icon={speaker} label={bare ? text.label : undefined} pressed={on} onClick={toggle}>
      {!bare && text.label}
    </Button>
  );
}
