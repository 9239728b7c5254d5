import type english from "../en/daily.ts";

export default {
  name: "Salva la torre",
  brief:
    "Llegas en pleno asedio y diriges a los seis héroes. Hay dos pilares negros sellados, pero han caído dos blancos. Sella los dos últimos antes de que la torre ceda.",
  goal: "Sella los dos últimos pilares negros.",
} satisfies typeof english;
