import { counted, defineStrings } from "../i18n";

export const useRulesText = defineStrings(
  {
    title: "Cages and regions",
    howTo: "Tap or drag over cells to choose them",
    tools: { cages: "Cages", regions: "Regions", others: "Diagonals" },
    total: "Total",
    addCage: "Make a cage",
    remove: "Remove",
    addRegion: "Make a region",
    usualBoxes: "Usual boxes",
    switches: {
      "diagonal-": "No repeats from top left to bottom right",
      "diagonal+": "No repeats from bottom left to top right",
      antiknight: "No repeats a knight's move apart",
      antiking: "No repeats a king's move apart",
    },
    caged: (left: number, sum: number, whole: number) =>
      `${counted(left, "cell", "cells")} in no cage. The totals make ${sum} of ${whole}.`,
    totalsAreOff: (sum: number, whole: number) =>
      `The totals add up to ${sum}, but the whole board makes ${whole}. Check them against the puzzle.`,
    chosen: (count: number, size: number) => `${count} of a region's ${size} cells are chosen.`,
    regionsWait: "The regions count once they are all drawn.",
    suspects: (count: number): string =>
      count === 1 ? "This cannot be right:" : "These cannot all be right:",
    moreClues: (count: number) => `And ${counted(count, "more clue", "more clues")}.`,
    givensAt: (count: number): string => (count === 1 ? "The given at" : "The givens at"),
    wouldDo: (total: number) => ` A total of ${total} would leave exactly one solution.`,
  },
  {
    title: "Gaiolas e regiões",
    howTo: "Toque ou arraste sobre as casas para escolhê-las",
    tools: { cages: "Gaiolas", regions: "Regiões", others: "Diagonais" },
    total: "Soma",
    addCage: "Criar gaiola",
    remove: "Remover",
    addRegion: "Criar região",
    usualBoxes: "Blocos comuns",
    switches: {
      "diagonal-": "Sem repetir do alto à esquerda até embaixo à direita",
      "diagonal+": "Sem repetir de baixo à esquerda até o alto à direita",
      antiknight: "Sem repetir a um salto de cavalo",
      antiking: "Sem repetir a um passo de rei",
    },
    caged: (left, sum, whole) =>
      `${counted(left, "casa", "casas")} fora das gaiolas. As somas dão ${sum} de ${whole}.`,
    totalsAreOff: (sum, whole) =>
      `As somas dão ${sum}, mas o tabuleiro inteiro dá ${whole}. Confira-as com o original.`,
    chosen: (count, size) => `Casas escolhidas: ${count} das ${size} de uma região.`,
    regionsWait: "As regiões valem quando todas estiverem desenhadas.",
    suspects: (count) =>
      count === 1
        ? "Isto não pode estar certo:"
        : "Estas informações não podem estar todas certas:",
    moreClues: (count) => `E mais ${counted(count, "pista", "pistas")}.`,
    givensAt: (count) => (count === 1 ? "O dígito dado em" : "Os dígitos dados em"),
    wouldDo: (total) => ` A soma ${total} deixaria uma única solução.`,
  },
);
