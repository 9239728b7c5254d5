import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withWords } from "./area.ts";
import { Loading, Outdated } from "./notices.tsx";

/** WebKit and Firefox fail the requests of a page that is being left, and a reload would keep it. */
const LEAVING_MS = 10_000;

interface DeferredProps<T> {
  /** Called once. Give the component a `key` to call it again. */
  load(): Promise<T>;
  children(value: T): ComponentChildren;
}

/** Waits for code or data. Code that cannot be fetched most often means a new release. */
export function Deferred<T>({ load, children }: DeferredProps<T>): ComponentChildren {
  const [result, setResult] = useState<{ value: T } | "failed" | null>(null);
  useEffect(() => {
    let wait = 0;
    const leave = (): void => {
      wait = LEAVING_MS;
    };
    const fail = (error: unknown): void => {
      console.error(error);
      setResult("failed");
    };
    addEventListener("beforeunload", leave);
    withWords(load())
      .then(
        (value) => setResult({ value }),
        (error) => setTimeout(fail, wait, error),
      )
      .then(() => removeEventListener("beforeunload", leave));
  }, []);
  if (result === null) return <Loading />;
  return result === "failed" ? <Outdated /> : children(result.value);
}

/** A page whose code is fetched when it is first opened, and which starts afresh at each address. */
export function deferredPage(load: () => Promise<ComponentType>): ComponentType {
  return () => (
    <Deferred key={location.pathname} load={load}>
      {(Page) => <Page />}
    </Deferred>
  );
}
