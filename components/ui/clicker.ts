/** Which way a presenter's clicker means by a key. It sends the same keys whichever way the page reads. */
export function clickerDirection(key: string): "forward" | "back" | undefined {
  if (["PageDown", "ArrowRight", "ArrowDown"].includes(key)) return "forward";
  return ["PageUp", "ArrowLeft", "ArrowUp"].includes(key) ? "back" : undefined;
}
