import type { Partly } from "#client/ui/area.ts";
import type english from "../en/daily.ts";

export default {
  name: "Rette den Turm",
  brief:
    "Du kommst mitten in eine Belagerung und führst alle sechs Helden. Zwei schwarze Säulen sind versiegelt, aber zwei weiße sind gefallen. Versiegle die letzten beiden, bevor der Turm einstürzt.",
  goal: "Versiegle die letzten zwei schwarzen Säulen.",
} satisfies Partly<typeof english>;
