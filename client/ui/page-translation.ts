// A browser that translates a page swaps each text node for a `font` element. Preact goes on writing
// to the node that it made, so the page would freeze. Here each such node is put back, emptied, beside
// its translation. At the next change the translation goes, and the browser makes another.

const isFont = (node: Node): boolean => node.nodeName === "FONT";

/** By parent, its emptied text nodes and what they said. */
const silenced = new WeakMap<Node, Map<Text, string>>();

function silence({ target, removedNodes, nextSibling }: MutationRecord): void {
  const texts = silenced.get(target) ?? new Map<Text, string>();
  silenced.set(target, texts);
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.isConnected) continue;
    if (!texts.has(node)) texts.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function restore(parent: Node, rewritten: Set<Node>): void {
  const texts = silenced.get(parent);
  if (!texts) return;
  silenced.delete(parent);
  for (const font of [...parent.childNodes].filter(isFont)) font.remove();
  for (const [node, data] of texts) if (!rewritten.has(node)) node.data = data;
}

/** Keeps what is drawn in `root` up to date under the browser's own translation. */
export function outlastTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    const adds = ({ addedNodes }: MutationRecord): boolean => [...addedNodes].some(isFont);
    const translated = new Set(records.filter(adds).map(({ target }) => target));
    const rewritten = new Set(records.map(({ target }) => target));
    // Backwards, so that each node finds the neighbour that it had.
    for (const record of records.toReversed()) {
      const parent = record.type === "childList" ? record.target : record.target.parentNode;
      if (parent && translated.has(parent)) silence(record);
      else if (parent) restore(parent, rewritten);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
