import { onDemand } from "#client/ui/on-demand.tsx";

export const NotifyMe = onDemand(async () => (await import("./notify-me.tsx")).NotifyMe);
export const NotifyOffer = onDemand(async () => (await import("./notify-me.tsx")).NotifyOffer);
