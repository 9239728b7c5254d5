/** A word that joins a list, or a function of the item that follows it. */
type Link = string | ((next: string) => string);

export default {
  close: "Close",

  notices: {
    loading: "Setting the table…",
    home: "See all the games",
    lost: "There is nothing here",
    lostText: "The link may be incomplete.",
    outdated: "This page could not be loaded",
    outdatedText: "You may be offline, or Tablée may have been updated. Your games are safe.",
    broken: "Something went wrong on this page",
    brokenText: "Your games are safe. Reload to carry on.",
    reload: "Reload",
  },

  phrasing: {
    conjunction: "and" as Link,
    disjunction: "or" as Link,
    decimalMark: ".",
    percent: (number: number) => `${number}%`,
  },

  noLanguage: "That language could not be fetched. Try again when you are online.",

  myPage: "My page",
  settingsTitle: "Settings",

  siteLinks: { parents: "For parents", privacy: "Privacy" },
};
