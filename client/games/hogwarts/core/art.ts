import { gallery } from "#client/tabletop/artwork.tsx";

export const { Artwork, figureOf } = gallery("hogwarts", () => import("./hogwarts.art"));
