export default {
  ownMargins:
    "This version of Safari adds its own margins, so the sheets will print a little smaller. For their true size, use Safari 18.2 (iOS 18.2) or later, or another browser on a computer.",
};
