export default {
  bossAlreadyTired: "This is the Boss, already tired. Bring its HP to 0 and everyone wins.",
  fourPairsPokemon:
    "Tap the turtle and the butterfly, under the arrow. They are one of your four pairs of Pokémon.",
  roundBossAnnounces:
    "Each round, the Boss announces a ploy: a house rule. It is taking aim at pair 1!",
  attackShowsHp:
    "Each attack shows the HP that the ploy will leave you. Portcullis does less, but guards: use it.",
  otherThreePairs:
    "The other three pairs are not aimed at. Hit hard with each: attacks need no Energy.",
  afterPloyBoss:
    "After its ploy, the Boss draws cards. Each hits one pair’s Active Pokémon, with no warning.",
  puddlehopKnockedOut: "Puddlehop is knocked out. At the fourth knock-out, everyone loses.",
  knockedOutPokemon: "A knocked-out Pokémon cheers, and its pair does nothing else. Draw a cheer.",
  abilityFreeOnce:
    "An ability is free, once a turn, before the attack. Heal Bastortoise with Night Light.",
  roundPloySpikes:
    "This round’s ploy is spikes: a big attack would hurt you. Stay small, with Portcullis.",
  stormrayBadlyHurt: "Stormray is badly hurt. Retreat: the Boss’s cards never hit the Bench.",
  stillAttackAfter: "You still attack after a retreat. Scree stays under the spikes.",
  nextPloyShown: "The next ploy is shown too, so that you can get ready. A wind-up is coming.",
  useSapEnd: "Use Sap. At the end of the turn, Puddlehop comes back unhurt.",
  windUpHits:
    "A wind-up hits everyone, unless you hit hard together first. Give it all, and finish the Boss!",
};
