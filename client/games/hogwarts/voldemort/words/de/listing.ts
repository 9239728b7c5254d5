import type english from "../en/listing.ts";

export default {
title: "Lord Voldemorts Rückkehr",
tagline: "Einer gegen alle: Hol den Dunklen Lord zurück oder zerstöre seine sechs Horkruxe.",
} satisfies typeof english;
