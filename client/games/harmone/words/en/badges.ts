export default {
  deck: { name: "Deck builder", how: "Save a Harmone deck of your own." },
};
