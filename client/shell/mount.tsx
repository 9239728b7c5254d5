import { effect } from "@preact/signals";
import { type ComponentType, type JSX, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { loadWords } from "#client/ui/area.ts";
import { countDoubleTapsOnce } from "#client/ui/double-tap.ts";
import { language } from "#client/ui/language.ts";
import { Broken } from "#client/ui/notices.tsx";
import { outlastTranslation } from "#client/ui/page-translation.ts";
import { theme } from "#client/ui/preferences.ts";
import { Toasts } from "#client/ui/toast.tsx";

function Guarded({ Root }: { Root: ComponentType }): JSX.Element {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  return (
    <>
      {error ? <Broken /> : <Root />}
      <Toasts />
    </>
  );
}

/** Starts a document: the site, or an embedded page. */
export async function mount(Root: ComponentType): Promise<void> {
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  });
  const root = document.getElementById("app");
  if (!root) return;
  countDoubleTapsOnce();
  outlastTranslation(root);
  await loadWords();
  render(<Guarded Root={Root} />, root);
}
