export default {
  names: { foe: "The foe", home: "The challenger", away: "The visiting team" },
};
