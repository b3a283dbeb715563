import type { Step } from "#wasm";
import { counted, defineStrings } from "../i18n";

export const useLearnText = defineStrings(
  {
    lesson: "How it works",
    lessonOn: (name: string) => `How it works: ${name}`,
    practise: "Practise it",
    example: "Example",
    inExample: "In this example",
    previousPart: "Previous part",
    nextPart: "Next part",
    overview: (parts: number) => `Told in ${parts} parts`,
    partOf: (frame: number, frames: number) => `Part ${frame} of ${frames}`,
    otherMoves: "Other moves here",
    looking: "Looking for more moves…",
    noMoves: "The techniques in use find no move here.",
    bestOnly: (count: number) => `These are the ${count} that unlock the most.`,
    moves: (count: number) => counted(count, "move", "moves"),
    unlocks: ({ cracks, unlocks = 0 }: Pick<Step, "cracks" | "unlocks">) =>
      cracks ? "cracks it" : `unlocks ${counted(unlocks, "cell", "cells")}`,
    makeMove: "Make this move",
    techniques: "Techniques",
    techniquesOff: (count: number) => `Techniques: ${count} off`,
    techniquesNote:
      "The simplest path prefers those that come first. No path uses one that is off.",
    uniqueness: "Use the techniques that assume one solution",
    allOn: "Switch all on",
  },
  {
    lesson: "Como funciona",
    lessonOn: (name) => `Como funciona: ${name}`,
    practise: "Praticar",
    example: "Exemplo",
    inExample: "Neste exemplo",
    previousPart: "Parte anterior",
    nextPart: "Próxima parte",
    overview: (parts) => `Contado em ${parts} partes`,
    partOf: (frame, frames) => `Parte ${frame} de ${frames}`,
    otherMoves: "Outras jogadas aqui",
    looking: "Procurando mais jogadas…",
    noMoves: "As técnicas em uso não acham nenhuma jogada aqui.",
    bestOnly: (count) => `Estas são as ${count} que mais destravam.`,
    moves: (count) => counted(count, "jogada", "jogadas"),
    unlocks: ({ cracks, unlocks = 0 }) =>
      cracks ? "destrava tudo" : `destrava ${counted(unlocks, "casa", "casas")}`,
    makeMove: "Fazer esta jogada",
    techniques: "Técnicas",
    techniquesOff: (count) => `Técnicas: ${count} ${count === 1 ? "desligada" : "desligadas"}`,
    techniquesNote: "O caminho mais simples prefere as que vêm primeiro. Nenhum usa as desligadas.",
    uniqueness: "Usar as técnicas que supõem solução única",
    allOn: "Ligar todas",
  },
);
