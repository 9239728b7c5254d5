import { useEffect } from "preact/hooks";
import { explain } from "#client/ui/errors.ts";
import { RESTING } from "#shared/protocol/errors.ts";
import { askOffer, resting } from "../offer.ts";

/** A browser cannot read why a socket was refused, so a page that is cut off asks over HTTP. */
export function useResting(isCutOff: boolean): boolean {
  useEffect(() => {
    if (isCutOff) askOffer().catch(() => undefined);
  }, [isCutOff]);
  return isCutOff && resting.value;
}

/** What a banner says while a page is cut off: `usual`, unless online play is resting. */
export function useCutOffText(isCutOff: boolean, usual: string): string | undefined {
  if (useResting(isCutOff)) return explain(RESTING.error);
  return isCutOff ? usual : undefined;
}
