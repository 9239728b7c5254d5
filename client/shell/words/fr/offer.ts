import type english from "../en/offer.ts";

export default {
  title: "Pour ne rien perdre",
  text: "Vos places et vos progrès ne sont que dans ce navigateur, qui peut les effacer : Safari le fait après sept jours d'absence.",
  link: "Lier un autre appareil",
  later: "Plus tard",
} satisfies typeof english;
