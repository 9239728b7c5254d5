export default {
  helper: { name: "Cards on the table", how: "Start a raid with real cards, in the helper." },
  setOut: { name: "On the road", how: "Beat a Boss of the campaign." },
  halfway: { name: "Halfway there", how: "Beat four Bosses of the campaign." },
  campaign: { name: "Journey's end", how: "Beat all eight Bosses of the campaign." },
  night: { name: "League night", how: "Run a league night." },
};
