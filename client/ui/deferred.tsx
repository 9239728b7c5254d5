import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withWords } from "./area.ts";
import { Loading, Outdated } from "./notices.tsx";

interface DeferredProps<T> {
  /** Called once. Give the component a `key` to call it again. */
  load(): Promise<T>;
  children(value: T): ComponentChildren;
}

/** Waits for code or data. Code that cannot be fetched most often means a new release. */
export function Deferred<T>({ load, children }: DeferredProps<T>): ComponentChildren {
  const [result, setResult] = useState<{ value: T } | "failed" | null>(null);
  useEffect(() => {
    withWords(load()).then(
      (value) => setResult({ value }),
      (error) => {
        console.error(error);
        setResult("failed");
      },
    );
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
