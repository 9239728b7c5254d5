export default {
  title: "Notifications",
  notify: "Notify me when it is my turn",
  notifyRoom: "Notify me of new games and my turns",
  decline: "No thanks",
  busy: "Notifications are being turned on.",
  on: "This device will be notified at all your tables, even with the page closed.",
  stop: "Stop notifications on this device",
  troubles: {
    insecure:
      "Notifications need an https address, and this site is on plain http. Ask whoever runs it for one. Until then, keep this tab open: its title says when it is your turn.",
    framed:
      "Notifications cannot come from inside another site. Open this table in a tab of its own.",
    install:
      "On an iPhone or iPad, notifications need the app: tap Share, then “Add to Home Screen”. The app starts empty: on “My page”, copy your link here with “Link another device”, paste it there with “I have a link”, then turn notifications on.",
    unsupported:
      "This browser has no notifications, or none in a private window. Use an ordinary window of a recent Chrome, Edge, Firefox or Safari.",
    denied:
      "Notifications are blocked for this site. Allow them in the browser's settings for the site, beside its address, and reload.",
    failed:
      "Notifications could not be turned on. Check the connection and try again. Some browsers keep push messages off in their privacy settings, or in a private window.",
    refused: "This site does not use this browser's notification service. Try another browser.",
  },
};
