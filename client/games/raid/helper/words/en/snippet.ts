export default {
  snippetPage: {
    title: "Put the raid helper on your site",
    intro:
      "Paste these two lines into any page. The helper needs no account and no cookie, and fits the width that it is given.",
    snippet: "Code to paste",
    address:
      "If your site takes no script, use this address in an iframe, or paste it into an editor that knows oEmbed.",
    addressLabel: "Address to embed",
    preview: "Preview",
    open: "Players choose",
    names: { lang: "Language", mode: "Mode", boss: "Boss", level: "Level", theme: "Theme" },
    name: "Name (optional)",
    nameHint:
      "It titles the raid. Pages of your site that use the same name carry on the same fight.",
    ownColour: "Use my site’s colour",
    accent: "Accent colour",
    auto: "The visitor's",
    modes: { light: "Light", full: "Full" },
    themes: { light: "Light", dark: "Dark" },
  },
};
