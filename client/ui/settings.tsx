import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Choice, Toggle } from "./fields.tsx";
import { LanguageChoice } from "./language-menu.tsx";
import {
  animation,
  doubleTaps,
  hints,
  muted,
  pointing,
  theme,
  vibrations,
  volume,
} from "./preferences.ts";
import { playSound } from "./sound.ts";
import { dialogsWords } from "./words/dialogs.ts";

const words = dialogsWords.of("settings");

interface PreferenceProps<T extends string> {
  label: string;
  preference: Signal<T>;
  labels: Record<T, string>;
  onChosen?(): void;
}

function Preference<T extends string>({
  label,
  preference,
  labels,
  onChosen,
}: PreferenceProps<T>): JSX.Element {
  const choices = (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
  const choose = (value: T): void => {
    preference.value = value;
    onChosen?.();
  };
  return <Choice label={label} value={preference.value} choices={choices} onChange={choose} />;
}

export function Settings(): JSX.Element {
  const text = words.value;
  const setSounds = (on: boolean): void => {
    muted.value = !on;
  };
  return (
    <>
      <LanguageChoice />
      <Toggle label={text.sounds} value={!muted.value} onChange={setSounds} />
      {!muted.value && (
        <Preference
          label={text.volume}
          preference={volume}
          labels={text.volumes}
          onChosen={() => playSound("good")}
        />
      )}
      {"vibrate" in navigator && (
        <Toggle
          label={text.vibrations}
          value={vibrations.value}
          onChange={(on) => {
            vibrations.value = on;
          }}
        />
      )}
      <Preference label={text.theme} preference={theme} labels={text.themes} />
      <Preference label={text.animation} preference={animation} labels={text.speeds} />
      <Preference label={text.hints} preference={hints} labels={text.hinted} />
      <Preference label={text.pointing} preference={pointing} labels={text.pointed} />
      <Preference label={text.doubleTaps} preference={doubleTaps} labels={text.counted} />
    </>
  );
}
