/** An icon of game-icons.net, as the path of a 512 × 512 drawing. */
declare module "~icons/game-icons/*" {
  const shape: string;
  export default shape;
}

declare module "*.art" {
  const sheet: Record<string, string>;
  export default sheet;
}
