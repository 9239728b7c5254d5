import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ABOUT_LANGUAGE } from "#shared/protocol/languages.ts";
import { withWords } from "./area.ts";
import { Button } from "./button.tsx";
import { language } from "./language.ts";
import { toast } from "./toast.tsx";
import { controlsWords } from "./words/controls.ts";

const noLanguage = controlsWords.of("noLanguage");

/** Names the page's language, and opens the menu of them all. */
export function LanguageSwitch(): JSX.Element {
  const [menu, setMenu] = useState<JSX.Element | null>(null);
  const open = (): void => {
    withWords(import("./language-menu.tsx")).then(
      ({ LanguageMenu }) => setMenu(<LanguageMenu onClose={() => setMenu(null)} />),
      () => toast(noLanguage.value),
    );
  };
  return (
    <>
      <Button kind="quiet" class="language-switch" onClick={open}>
        <span translate={false}>{ABOUT_LANGUAGE[language.value].name}</span>
      </Button>
      {menu}
    </>
  );
}
