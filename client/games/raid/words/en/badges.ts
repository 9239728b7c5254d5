export default {
  helper: { name: "Cards on the table", how: "Start a raid with real cards, in the helper." },
  night: { name: "League night", how: "Run a league night." },
};
