/** Small puzzles with a setter's drawings. Both have this solution. */
import { packed } from "./helpers";

export const solution = "1234341221434321";

const line = {
  is: "line",
  points: [
    [50, 50],
    [150, 50],
  ],
  width: 30,
  ink: "#67f067",
};

/** As a classic it has two solutions. Only its green line, on which digits rise, tells them apart. */
export const LINED = {
  puzzle: "...4.4.221434321",
  title: "Two ways",
  author: "A test",
  ruleset: "Digits do as the green says.",
  solution,
  unread: ["lines", "ruleset"],
  artwork: {
    figures: [
      line,
      {
        is: "box",
        at: [200, 150],
        sides: [30, 30],
        round: true,
        fill: "#000000",
        onTop: true,
        motif: 1,
      },
      {
        is: "box",
        at: [350, 250],
        sides: [60, 60],
        angle: 45,
        width: 3,
        ink: "#d02020",
        fill: "#ffd70080",
        motif: 1,
      },
      {
        is: "line",
        points: [
          [50, 350],
          [140, 260],
        ],
        width: 4,
        head: 30,
        ink: "#808080",
        motif: 1,
      },
      {
        is: "cage",
        cells: [
          [2, 3],
          [3, 3],
        ],
        text: "<3",
        ink: "#0000ff",
        fill: "#0000ff",
        onTop: true,
        motif: 1,
      },
      {
        is: "text",
        at: [250, -50],
        size: 50,
        text: "<b>",
        angle: 30,
        ink: "#000000",
        fill: "#ffffff",
        motif: 1,
      },
    ],
    motifs: [
      { kind: "lines", hue: "green", clues: [{ lines: [["R1C1", "R1C2"]] }], sense: "unread" },
      { kind: "shapes", sense: "decoration" },
    ],
  },
};

const cage = { cells: ["R3C1", "R4C1"], value: "6" };

/** Only the first box is in sight. The fog hides four givens and a cage. */
export const FOGGED = {
  puzzle: "....34.2..4.4..1",
  rules: { killercage: [cage] },
  author: "A test",
  solution,
  artwork: {
    figures: [
      {
        is: "cage",
        cells: [
          [0, 2],
          [0, 3],
        ],
        text: "6",
        ink: "#000000",
        onTop: true,
      },
    ],
    motifs: [{ kind: "cages", clues: [cage], sense: { rule: "killercage" } }],
    fog: { lit: [0, 1, 4, 5] },
  },
};

/** The fields of a link to one. */
export const fieldsOf = ({ puzzle, rules, ...preface }: { puzzle: string; rules?: object }) => ({
  puzzle,
  rules: packed({ ...rules, ...preface }),
});
