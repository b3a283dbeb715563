import { defineStrings } from "../i18n";
import type { Order } from "./order";

const levels = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};
const niveis = {
  easy: "Fácil",
  medium: "Médio",
  hard: "Difícil",
  expert: "Perito",
  extreme: "Extremo",
};

const variants = {
  killer: "Killer",
  jigsaw: "Jigsaw",
  x: "Sudoku X",
  windoku: "Windoku",
  "anti-knight": "Anti-knight",
  thermo: "Thermo",
  arrow: "Arrow",
  kropki: "Kropki",
};
const variantes = {
  ...variants,
  jigsaw: "Irregular",
  "anti-knight": "Anticavalo",
  thermo: "Termômetro",
  arrow: "Setas",
};

export const sizeName = (size: number) => `${size}×${size}`;

const orderName =
  (names: typeof levels, kinds: typeof variants) =>
  ({ size, kind, variant }: Order) =>
    `${variant ? kinds[variant] : sizeName(size)} · ${typeof kind === "number" ? `${kind}%` : names[kind]}`;

export const usePuzzleText = defineStrings(
  {
    levels,
    order: orderName(levels, variants),
    variants,
    classic: "Classic",
    rules: "Rules",
    usualRules: "Each row, each column and each region within heavy lines holds every digit once.",
    rating: (rating: number) => rating.toFixed(1),
    chooser: "Size and level",
    size: "Size",
    level: "Level",
    fill: "Or a random board, with this share of its cells filled",
    fillNote: "A board with few cells filled has several solutions.",
    make: "Make the puzzle",
    making: "Making a puzzle…",
    notMade: (cause: string) => `No puzzle was made: ${cause}`,
    verdicts: {
      unique: "one solution",
      multiple: "several solutions",
      none: "no solution",
      unknown: "only partly read",
    },
    partlyRead: "This puzzle is only partly read, so its answer is unknown.",
    notUnderstood: (things: string[]) => `Not understood: ${things.join("; ")}.`,
    rulesRead: "The rules as read",
    rulesTaken: "The rules as read, taken to be all the rules",
    takeAsRead: "Use only the rules as read",
    beingRated: "rating…",
  },
  {
    levels: niveis,
    order: orderName(niveis, variantes),
    variants: variantes,
    classic: "Clássico",
    rules: "Regras",
    usualRules:
      "Cada linha, cada coluna e cada região entre linhas grossas tem cada dígito uma vez.",
    rating: (rating) => rating.toFixed(1).replace(".", ","),
    chooser: "Tamanho e nível",
    size: "Tamanho",
    level: "Nível",
    fill: "Ou um tabuleiro aleatório, com esta parte das casas preenchida",
    fillNote: "Um tabuleiro com poucas casas preenchidas tem várias soluções.",
    make: "Criar o jogo",
    making: "Criando um jogo…",
    notMade: (cause) => `Nenhum jogo foi criado: ${cause}`,
    verdicts: {
      unique: "uma solução",
      multiple: "várias soluções",
      none: "sem solução",
      unknown: "lido só em parte",
    },
    partlyRead: "Este jogo só foi lido em parte, e por isso sua resposta é desconhecida.",
    notUnderstood: (things) => `Não se entendeu: ${things.join("; ")}.`,
    rulesRead: "As regras lidas",
    rulesTaken: "As regras lidas, tomadas como todas as regras",
    takeAsRead: "Usar só as regras lidas",
    beingRated: "avaliando…",
  },
);
