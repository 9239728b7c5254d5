import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { Page } from "./page.tsx";
import { refresh } from "./refresh.ts";
import { controlsWords } from "./words/controls.ts";

/** Drawn in place, since a picture would come only after the code that is awaited. */
const DIE =
  "M144 32h224q112 0 112 112v224q0 112-112 112H144Q32 480 32 368V144Q32 32 144 32zm214 78a44 44 0 1 0 1 0zM256 212a44 44 0 1 0 1 0zM154 314a44 44 0 1 0 1 0z";

const words = controlsWords.of("notices");

export function Loading(): JSX.Element {
  return (
    <main class="loading" aria-busy="true">
      <Icon shape={DIE} />
      <h1>{words.value.loading}</h1>
    </main>
  );
}

interface NoticeProps {
  title: string;
  text: string;
  /** Next steps, beside the way home. */
  children?: ComponentChildren;
}

/** A whole page that says what is going on, and offers the next step. */
export function Notice({ title, text, children }: NoticeProps): JSX.Element {
  return (
    <Page title={title}>
      <div class="sheet">
        <h1>{title}</h1>
        <p>{text}</p>
        <div class="actions">
          {children}
          <a class="button" href="/">
            {words.value.home}
          </a>
        </div>
      </div>
    </Page>
  );
}

export function ReloadButton(): JSX.Element {
  return (
    <Button kind="primary" onClick={() => location.reload()}>
      {words.value.reload}
    </Button>
  );
}

export function NotFound(): JSX.Element {
  return <Notice title={words.value.lost} text={words.value.lostText} />;
}

export function Outdated(): JSX.Element {
  useEffect(() => {
    if (navigator.onLine) refresh();
  }, []);
  return (
    <Notice title={words.value.outdated} text={words.value.outdatedText}>
      <ReloadButton />
    </Notice>
  );
}

export function Broken(): JSX.Element {
  return (
    <Notice title={words.value.broken} text={words.value.brokenText}>
      <ReloadButton />
    </Notice>
  );
}
