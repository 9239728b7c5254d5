import type { JSX } from "preact";
import { ABOUT_LANGUAGE, LANGUAGES, type Language } from "#shared/protocol/languages.ts";
import { chooseLanguage } from "./area.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Choice } from "./fields.tsx";
import { language } from "./language.ts";
import { toast } from "./toast.tsx";
import { controlsWords } from "./words/controls.ts";
import { dialogsWords } from "./words/dialogs.ts";
import { languagesWords } from "./words/languages.ts";
import "./language-menu.css";

const noLanguage = controlsWords.of("noLanguage");
const settings = dialogsWords.of("settings");

function LanguageName({ of }: { of: Language }): JSX.Element {
  return (
    <span lang={of} translate={false}>
      {ABOUT_LANGUAGE[of].name}
    </span>
  );
}

/** An address that names a language would bring it back at a reload. */
function renameAddress(wanted: Language): void {
  const { pathname, search, hash } = location;
  const named = LANGUAGES.find((code) => pathname.startsWith(`/${code}/`));
  if (named) history.replaceState(null, "", pathname.replace(named, wanted) + search + hash);
}

function switchLanguage(wanted: Language): Promise<void> {
  return chooseLanguage(wanted).then(
    () => renameAddress(wanted),
    () => toast(noLanguage.value),
  );
}

const noteOn = (code: Language): string =>
  ABOUT_LANGUAGE[code].byModel ? languagesWords.value.byModel : "";

/** Every language, by its own name, so that it can be found from any other. */
export function LanguageMenu({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={settings.value.language} onClose={onClose}>
      <div class="language-menu">
        {LANGUAGES.map((code) => (
          <Button
            key={code}
            kind={code === language.value ? "primary" : "plain"}
            pressed={code === language.value}
            onClick={() => switchLanguage(code).then(onClose)}
          >
            <LanguageName of={code} /> {noteOn(code) && <small>{noteOn(code)}</small>}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The same choice, as one of the settings. */
export function LanguageChoice(): JSX.Element {
  return (
    <Choice
      label={settings.value.language}
      value={language.value}
      choices={LANGUAGES.map((code) => ({
        value: code,
        label: <LanguageName of={code} />,
        hint: noteOn(code),
      }))}
      onChange={switchLanguage}
    />
  );
}
