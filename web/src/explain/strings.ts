import { defineStrings } from "../i18n";

import { en, passos, pt, steps } from "../replay/strings";

const NUMBERS = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
const NUMEROS = ["Uma", "Duas", "Três", "Quatro", "Cinco", "Seis", "Sete", "Oito", "Nove"];

export const useExplainText = defineStrings(
  {
    welcome: "See why, step by step",
    pressNext: "Press Next to begin.",
    verdictNotes: {
      multiple: "This puzzle has several solutions, so logic alone cannot finish it.",
      none: "There is no solution from here.",
    },
    toDeadEnd: "The steps lead to the dead end.",
    findFault: "Find what is wrong",
    whyTitle: (cell: string) => `Why ${cell}?`,
    whyButton: (cell: string) => `Why? Only the steps for ${cell}`,
    whyShort: (cell: string) => `Why? ${cell}`,
    whyHint: "Select any cell and ask “Why?” to see only the steps it needs.",
    wholeSolution: "Whole solution",
    unselect: "Clear the selection",
    beyondEnd: (step: number, length: number) =>
      `The link asks for step ${en(step)}, but this path has only ${steps(length)}.`,
    endings: {
      solved: "Solved: every cell is filled.",
      multiple: "Logic goes no further: from here, several solutions are possible.",
      stuck: "The techniques that this path uses find no further step.",
      budget: "Logic used up its budget of work here without finding another step.",
      hopeless: "The search used up its budget here, with no end in sight. Try a smarter solver.",
      unread: "No further step was found. The next may need a rule that was not read.",
      slice: "That is all that this cell needs.",
      stopped: "The search for steps was stopped here.",
    },
    failed: (cause: string) => `The solver failed: ${cause}`,
    resume: "Keep looking",
    guessOn: "Go on by guessing",
    path: "Solution path",
    pathShort: "Path",
    paths: { short: "Short path", simplest: "Simplest path" },
    shortNote: "The short path takes only the moves that the solution needs.",
    keyMoves: (count: number) =>
      count === 0
        ? "No key move is needed: it is all singles."
        : `${NUMBERS[count - 1] ?? count} key ${count === 1 ? "move" : "moves"}; the rest is singles.`,
    keyMove: (step: number, name: string) => `Step ${step}: ${name}`,
    eureka: "Copy for a forum",
    eurekaNote: "In Eureka notation, a line a step",
    extents: { step: "This step", keyMoves: "Key moves", all: "Every step" },
    soFar: "These are the steps found so far.",
    solver: (name: string) => `Solver: ${name.toLowerCase()}`,
    moreHere: "More at this position",
    playFromHere: "Play from here",
    keys: {
      why: "Why? for the selected cell",
      board: "On the board: move from cell to cell",
    },
  },
  {
    welcome: "Veja o porquê de cada passo",
    pressNext: "Aperte Próximo para começar.",
    verdictNotes: {
      multiple: "Este jogo tem várias soluções, então só a lógica não basta para terminá-lo.",
      none: "Não há solução a partir daqui.",
    },
    toDeadEnd: "Os passos levam até o beco sem saída.",
    findFault: "Achar o erro",
    whyTitle: (cell) => `Por que ${cell}?`,
    whyButton: (cell) => `Por quê? Só os passos de ${cell}`,
    whyShort: (cell) => `Por quê? ${cell}`,
    whyHint: "Selecione uma casa e pergunte “Por quê?” para ver só os passos de que ela precisa.",
    wholeSolution: "Solução completa",
    unselect: "Desfazer a seleção",
    beyondEnd: (step, length) =>
      `O link pede o passo ${pt(step)}, mas este caminho tem só ${passos(length)}.`,
    endings: {
      solved: "Resolvido: todas as casas estão preenchidas.",
      multiple: "A lógica para aqui: daqui em diante, há várias soluções possíveis.",
      stuck: "As técnicas que este caminho usa não acham mais nenhum passo.",
      budget: "A lógica esgotou aqui seu limite de trabalho sem achar outro passo.",
      hopeless: "A busca esgotou aqui seu limite, sem fim à vista. Tente um método mais esperto.",
      unread: "Nenhum outro passo foi encontrado. O próximo pode precisar de uma regra não lida.",
      slice: "Isso é tudo de que esta casa precisa.",
      stopped: "A procura de passos foi interrompida aqui.",
    },
    failed: (cause) => `O método falhou: ${cause}`,
    resume: "Continuar procurando",
    guessOn: "Seguir com palpites",
    path: "Caminho da solução",
    pathShort: "Caminho",
    paths: { short: "Mais curto", simplest: "Mais simples" },
    shortNote: "O caminho mais curto faz só as jogadas de que a solução precisa.",
    keyMoves: (count) =>
      count === 0
        ? "Nenhuma jogada-chave é necessária: bastam únicos."
        : `${NUMEROS[count - 1] ?? count} ${count === 1 ? "jogada-chave" : "jogadas-chave"}; o resto são únicos.`,
    keyMove: (step, name) => `Passo ${step}: ${name}`,
    eureka: "Copiar para um fórum",
    eurekaNote: "Em notação Eureka, uma linha por passo",
    extents: { step: "Este passo", keyMoves: "Jogadas-chave", all: "Todos os passos" },
    soFar: "Estes são os passos encontrados até agora.",
    solver: (name) => `Método: ${name.toLowerCase()}`,
    moreHere: "Mais nesta posição",
    playFromHere: "Jogar a partir daqui",
    keys: {
      why: "Por quê? para a casa selecionada",
      board: "No tabuleiro: ir de casa em casa",
    },
  },
);
