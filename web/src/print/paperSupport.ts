/**
 * Whether a browser prints on the paper that a page asks for. WebKit does from Safari 18.2, and
 * every browser on iOS is WebKit. Parsing `size` does not show that it is obeyed, so the version decides.
 */
export function setsPaperSize(userAgent: string): boolean {
  if (!/AppleWebKit/.test(userAgent) || /Chrome\//.test(userAgent)) return true;
  const [, major, minor] =
    / OS (\d+)_(\d+)\S* like Mac/.exec(userAgent) ?? /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? [];
  return Number(major) > 18 || (Number(major) === 18 && Number(minor) >= 2);
}
