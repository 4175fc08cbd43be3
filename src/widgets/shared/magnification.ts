const USUAL_REM_PIXELS = 16;

/** How much larger than usual the page's type is, as in full screen. For lengths set in pixels. */
export function magnification(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM_PIXELS;
}
