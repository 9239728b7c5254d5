import type { Partly } from "#client/ui/area.ts";
import type english from "../en/paper.ts";

export default {
  ownMargins:
    "Esta versión de Safari añade sus propios márgenes, así que las hojas saldrán algo más pequeñas. Para el tamaño real, usa Safari 18.2 (iOS 18.2) o posterior, u otro navegador en un ordenador.",
} satisfies Partly<typeof english>;
