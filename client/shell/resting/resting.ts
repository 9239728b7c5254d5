import { onDemand } from "#client/ui/on-demand.tsx";

export const Resting = onDemand(async () => (await import("./resting-notice.tsx")).RestingNotice);
