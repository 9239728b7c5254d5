interface Pressable {
  role: "button";
  tabindex: number;
  "aria-label": string;
  onClick(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Makes a piece of an SVG board a named button that the keyboard can reach: spread it on a `<g>`. */
export function pressable(label: string, onPress: () => void): Pressable {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick: onPress,
    onKeyDown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress();
    },
  };
}
