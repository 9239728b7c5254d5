import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withWords } from "./area.ts";

/** A part that a page can do without. Its code is fetched when it is first drawn, and until then nothing is. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Part: ComponentType<Props> | undefined;
  return (props) => {
    const [, setLoaded] = useState(false);
    useEffect(() => {
      if (Part) return;
      withWords(load()).then(
        (loaded) => {
          Part = loaded;
          setLoaded(true);
        },
        () => undefined,
      );
    }, []);
    return Part ? <Part {...props} /> : null;
  };
}
