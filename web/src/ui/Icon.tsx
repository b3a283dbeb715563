const LENS = "M11 4a7 7 0 1 0 0 14a7 7 0 0 0 0-14M16 16l5 5M8 11h6";
const FRAME = "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z";
const ENDS = "M5 17a2 2 0 1 0 0 4a2 2 0 0 0 0-4M19 3a2 2 0 1 0 0 4a2 2 0 0 0 0-4";

const PATHS = {
  first: "M7 6v12M17 6l-6 6l6 6",
  last: "M17 6v12M7 6l6 6l-6 6",
  previous: "M15 6l-6 6l6 6",
  next: "M9 6l6 6l-6 6",
  rewind: "M11 6l-6 6l6 6M19 6l-6 6l6 6",
  forward: "M5 6l6 6l-6 6M13 6l6 6l-6 6",
  down: "M7 10l5 5l5-5",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  stop: "M7 7h10v10H7z",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5l-5 5M20 10H10a5 5 0 0 0 0 10h3",
  pencil: "M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  bulb: "M9 17v-1.5a6.5 6.5 0 1 1 6 0V17zM10 21h4",
  camera: "M4 8h3.5L9 5.5h6L16.5 8H20v11H4zM12 10a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 0 0 0-6.4",
  cells: "M4 4h6v6H4zM14 14h6v6h-6zM14 7h6M17 4v6M4 14h6v6H4z",
  help: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.2",
  digit: `${FRAME}M9.5 9.5L12.5 7v10`,
  corner: `${FRAME}M7 6.8v1.7M17 6.8v1.7M7 15.5v1.7`,
  centre: `${FRAME}M8 11v2M12 11v2M16 11v2`,
  colour:
    "M12 3c3.5 4.5 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 8.5 7.5 12 3M9 14.5a3 3 0 0 0 3 3",
  tint: "M12 3l9 9l-9 9l-9-9zM10.5 10.5L12.5 9v6",
  strong: `${ENDS}M6.5 17.5l11-11`,
  weak: `${ENDS}M9 15l1.5-1.5M13.5 10.5L15 9`,
  zoomIn: `${LENS}M11 8v6`,
  zoomOut: LENS,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
