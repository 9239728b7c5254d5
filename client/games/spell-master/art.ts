import { gallery } from "#client/tabletop/artwork.tsx";

export const { Artwork } = gallery("spell-master", () => import("./spell-master.art"));
