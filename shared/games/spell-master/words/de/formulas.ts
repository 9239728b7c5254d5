/** By spell, where it is neither the English nor the French. */
export default {
  furnunculus: "Furunkulus",
  stupefy: "Stupor",
  reducto: "Reductio",
  incarcerous: "Incarcerus",
  "meteolojinx-recanto": "Meteolohex Recanto",
  "prior-incanto": "Prior Incantato",
};
