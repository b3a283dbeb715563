import { useEffect } from "react";
import { PAPERS, type PageLayout } from "./layout";

/**
 * The paper, and its margins' text. Only the browser knows where a worked solution breaks, so those
 * pages get their head and number here. Even an empty box keeps the browser's own address and date off.
 */
export function PageStyle({ layout, title }: { layout: PageLayout; title: string }) {
  // A PDF is named after the document.
  const name = title || (layout.hasBranding ? undefined : "Sudoku");
  useEffect(() => {
    if (name === undefined) return;
    const before = document.title;
    document.title = name;
    return () => {
      document.title = before;
    };
  }, [name]);
  const [width, height, margin] = PAPERS[layout.paper];
  const font = `font: 8pt ${getComputedStyle(document.body).fontFamily};`;
  return (
    <style>{`
      @page {
        size: ${width}mm ${height}mm;
        margin: ${margin}mm;
        @top-center { content: ""; ${font} }
        @bottom-center { content: ""; ${font} }
      }
      @page working {
        @top-center { content: "${CSS.escape(title)}"; }
        @bottom-center { content: ${layout.hasNumbers ? "counter(page)" : '""'}; }
      }
    `}</style>
  );
}
