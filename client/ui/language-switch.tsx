import type { JSX } from "preact";
import { at } from "#shared/engine/list.ts";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "#shared/protocol/languages.ts";
import { chooseLanguage } from "./area.ts";
import { Button } from "./button.tsx";
import { language } from "./language.ts";
import { toast } from "./toast.tsx";
import { controlsWords } from "./words/controls.ts";

const noLanguage = controlsWords.of("noLanguage");

export function LanguageName({ of }: { of: Language }): JSX.Element {
  return (
    <span lang={of} translate={false}>
      {LANGUAGE_NAMES[of]}
    </span>
  );
}

export function switchLanguage(wanted: Language): void {
  chooseLanguage(wanted).catch(() => toast(noLanguage.value));
}

/** Goes to the next language in the list. The settings offer them all. */
export function LanguageSwitch(): JSX.Element {
  const next = at(LANGUAGES, (LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length);
  return (
    <Button kind="quiet" onClick={() => switchLanguage(next)}>
      <LanguageName of={next} />
    </Button>
  );
}
