export default {
  title: "Keep what you have",
  text: "Your seats and your progress are only in this browser, which may erase them: Safari does after seven days away.",
  link: "Link another device",
  later: "Not now",
};
