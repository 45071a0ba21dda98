/** Whether the window is as narrow now as the styles take a phone to be. */
export function isPhone(): boolean {
  return matchMedia("(width < 640px)").matches;
}
