/** Reads a board's drawing, the page's or `draw`'s, as a list of what is painted where. */

/** What it is and its colours, then its measures in cells. */
export type Painted = [string, ...number[]];

/** Runs in the browser. `root` holds the drawing, and `cellPx` is the cell that its pixels are for. */
export function paintedIn(root: Element, cellPx: number): Painted[] {
  const frame = root.querySelector<SVGGraphicsElement>(".box-rules > path") as SVGGraphicsElement;
  const toCells = new DOMMatrix().scale(0.01).multiply(frame.getScreenCTM()?.inverse());
  const all = [
    ...root.querySelectorAll<SVGGraphicsElement>("rect, circle, path, polyline, text, use"),
  ];
  // The page's cells come before its picture, and lie over it.
  all.sort((a, b) => Number(Boolean(a.closest(".digit"))) - Number(Boolean(b.closest(".digit"))));

  const colour = (paint: string, opacity: string) => {
    if (paint.startsWith("url")) return "texture";
    const [red, green, blue, alpha = 1] = paint.match(/[\d.]+/g)?.map(Number) ?? [];
    return paint === "none"
      ? paint
      : `${red},${green},${blue},${(alpha * Number(opacity)).toFixed(2)}`;
  };
  return all.flatMap((shape): Painted[] => {
    if (shape.closest("defs, clipPath, pattern, .ground, .axis")) return [];
    const matrix = toCells.multiply(shape.getScreenCTM() ?? undefined);
    const at = ({ x, y }: DOMPointInit) => {
      const point = matrix.transformPoint({ x, y });
      return [point.x, point.y];
    };
    const style = getComputedStyle(shape);
    const fill = colour(style.fill, style.fillOpacity);
    const slant = matrix.c / matrix.d;
    if (shape instanceof SVGTextElement) {
      const em = Number.parseFloat(style.fontSize) * matrix.a;
      return [...(shape.textContent ?? "")].flatMap((glyph, place): Painted[] => {
        const origin = at(shape.getStartPositionOfChar(place));
        return glyph === " "
          ? []
          : [[`${glyph} ${style.fontWeight} ${fill}`, ...origin, em, slant]];
      });
    }
    if (shape instanceof SVGUseElement) {
      const [, weight, code] = shape.href.baseVal.split("-");
      const origin = at({ x: shape.x.baseVal.value, y: shape.y.baseVal.value });
      return [
        [
          `${String.fromCharCode(Number(code))} ${weight} ${fill}`,
          ...origin,
          2048 * matrix.a,
          slant,
        ],
      ];
    }
    const outline = shape as SVGGeometryElement;
    const length = outline.getTotalLength();
    const points = [0, 0.31, 0.63].flatMap((share) => at(outline.getPointAtLength(share * length)));
    const unit = style.vectorEffect === "none" ? matrix.a : 1 / cellPx;
    const pen = `${style.strokeWidth} ${style.strokeDasharray}`.match(/[\d.]+/g) ?? [];
    const layer = shape.closest("[opacity]")?.getAttribute("opacity");
    const stroke = colour(style.stroke, style.strokeOpacity);
    const kind = [shape.tagName, fill, stroke, style.strokeLinecap, style.strokeLinejoin, layer];
    return [[kind.join(" "), ...points, length * matrix.a, ...pen.map((it) => Number(it) * unit)]];
  });
}
