import type english from "../en/offer.ts";

export default {
  title: "Para no perder nada",
  text: "Tus asientos y tus progresos solo están en este navegador, que puede borrarlos: Safari lo hace tras siete días sin visitas.",
  link: "Vincular otro dispositivo",
  later: "Ahora no",
} satisfies typeof english;
