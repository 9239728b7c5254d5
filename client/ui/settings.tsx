import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "#shared/protocol/languages.ts";
import { chooseLanguage } from "./area.ts";
import { Choice, Toggle } from "./fields.tsx";
import { language, translated } from "./language.ts";
import { animation, doubleTaps, hints, muted, theme } from "./preferences.ts";
import { toast } from "./toast.tsx";

export const settingsTitle = translated("Settings", "Réglages");

const words = translated(
  {
    language: "Language",
    unreachable: "That language could not be fetched. Try again when you are online.",
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    animation: "Animations",
    speeds: { normal: "Normal", fast: "Fast", none: "None" },
    doubleTaps: "A double tap counts",
    counted: { quick: "Once", slow: "Once, even if slow", off: "Twice" },
    hints: "Hints",
    hinted: { private: "At private tables", always: "Always", never: "Never" },
    sounds: "Sounds",
  },
  {
    language: "Langue",
    unreachable: "Cette langue n'a pas pu être chargée. Réessayez une fois en ligne.",
    theme: "Thème",
    themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
    animation: "Animations",
    speeds: { normal: "Normales", fast: "Rapides", none: "Aucune" },
    doubleTaps: "Un double appui compte",
    counted: { quick: "Une fois", slow: "Une fois, même lent", off: "Deux fois" },
    hints: "Conseils",
    hinted: { private: "Aux tables privées", always: "Toujours", never: "Jamais" },
    sounds: "Sons",
  },
);

export function LanguageName({ of }: { of: Language }): JSX.Element {
  return (
    <span lang={of} translate={false}>
      {LANGUAGE_NAMES[of]}
    </span>
  );
}

export function switchLanguage(wanted: Language): void {
  chooseLanguage(wanted).catch(() => toast(words.value.unreachable));
}

interface PreferenceProps<T extends string> {
  label: string;
  preference: Signal<T>;
  labels: Record<T, string>;
}

function Preference<T extends string>({
  label,
  preference,
  labels,
}: PreferenceProps<T>): JSX.Element {
  const choices = (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
  const choose = (value: T): void => {
    preference.value = value;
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
      <Choice
        label={text.language}
        value={language.value}
        choices={LANGUAGES.map((value) => ({ value, label: <LanguageName of={value} /> }))}
        onChange={switchLanguage}
      />
      <Preference label={text.theme} preference={theme} labels={text.themes} />
      <Preference label={text.animation} preference={animation} labels={text.speeds} />
      <Preference label={text.hints} preference={hints} labels={text.hinted} />
      <Preference label={text.doubleTaps} preference={doubleTaps} labels={text.counted} />
      <Toggle label={text.sounds} value={!muted.value} onChange={setSounds} />
    </>
  );
}
