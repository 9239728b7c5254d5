export default {
  name: "Raid with a given team",
  brief:
    "Eight creatures have been picked for you, and you play all four pairs. Answer each ploy, and bring the Boss down before the fourth knock-out.",
  goal: "Beat the Boss with this team.",
};
