/** The engine's tools, and a puzzle's clues as they hold them. Each suspends until it is there. */
import { type ClueDraft, type ClueTool, clueDrafts, clueTools, type Language } from "#wasm";
import { awaitEngine, isFilled, type Puzzle } from "../engine/puzzle";

const kept = new Map<string, ClueTool[]>();

export function toolsFor({ puzzle }: Puzzle, language: Language): ClueTool[] {
  awaitEngine();
  const key = `${language} ${puzzle.length}`;
  const tools = kept.get(key) ?? clueTools({ puzzle }, language);
  kept.set(key, tools);
  return tools;
}

export function cluesOn({ puzzle, rules }: Puzzle): ClueDraft[] {
  if (!isFilled(rules)) return [];
  awaitEngine();
  return clueDrafts({ puzzle, rules });
}

export const totalField = ({ fields }: ClueTool) => fields.find(({ kind }) => kind === "total");

/** The field that digits go to when they are typed on the board. */
export const typedField = ({ fields }: ClueTool) =>
  fields.find(({ kind }) => kind === "total" || kind === "number" || kind === "digits");

/** For a tool of cages with totals: how much of the board they cover, and what they come to. */
export function tally(tool: ClueTool, clues: ClueDraft[], size: number) {
  const field = tool.gesture === "area" && totalField(tool);
  if (!field) return undefined;
  const cages = clues.filter(({ key }) => key === tool.key);
  const cells = cages.flatMap(({ parts }) => parts.flat());
  const totals = cages.map(({ entries }) => Number(entries[field.key]));
  const left = size * size - new Set(cells).size;
  const isTiling = left === 0 && cells.length === size * size && totals.every(Boolean);
  const sum = totals.reduce((a, b) => a + b, 0);
  const whole = (size * size * (size + 1)) / 2;
  return { left, sum, whole, isOff: isTiling && sum !== whole };
}
