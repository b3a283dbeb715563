import { defineStrings } from "../i18n";

export const en = (count: number) => count.toLocaleString("en");
export const pt = (count: number) => count.toLocaleString("pt-BR");
export const steps = (count: number) => `${en(count)} ${count === 1 ? "step" : "steps"}`;
export const passos = (count: number) => `${pt(count)} ${count === 1 ? "passo" : "passos"}`;

export const useReplayText = defineStrings(
  {
    count: en,
    steps,
    explanation: "Explanation",
    start: "The start",
    stepOf: (at: number, length: number) => `Step ${en(at)} of ${en(length)}`,
    stepOfShort: (at: number, length: number) => `${en(at)} of ${en(length)}`,
    solvers: {
      logic: "Human logic",
      "brute-force": "Brute force",
      dynamic: "Dynamic",
      smart: "Smart",
      stack: "Stack",
    },
    solverNotes: {
      logic:
        "Each step shows where to look, what is there and what follows. None is a guess. r4c5 is row 4, column 5, and a cell “sees” those that may not repeat its digit, as in its row, column and box.",
      "brute-force":
        "This solver tries each digit in turn in the first empty cell, and goes back at a dead end.",
      dynamic:
        "This solver keeps pencil marks, always takes the cell with the fewest, and tries only those.",
      smart:
        "This solver places singles as far as they go, then guesses in the cells with the fewest options.",
      stack:
        "This solver places singles until none is left, makes one guess, and looks for singles again.",
    },
    partlyRead: {
      notice: "This puzzle is only partly read.",
      tested: "Steps use only those of the rules as read that the setter's solution obeys.",
      untested: "No solution is stored to test the reading by, so no step is given.",
    },
    looking: (found: number) =>
      found ? `Looking for more: ${steps(found)} so far…` : "Looking for the first step…",
    rows: {
      singles: (count: number) => `${count} singles`,
      earlier: (count: number) => `${steps(count)} before`,
      later: (count: number) => `${steps(count)} more`,
    },
    hardest: "hardest step",
    replay: "Replay",
    scrubber: "Step",
    first: "Back to the start",
    previous: "Previous step",
    next: "Next step",
    nextShort: "Next",
    last: "Last step",
    tenBack: "Ten steps back",
    tenOn: "Ten steps forward",
    autoplay: "Autoplay",
    speed: "Speed",
    times: (speed: number) => `${en(speed)}×`,
    stepsASecond: (speed: number) => `${steps(speed)} a second`,
    inferences: (count: number) => `Press Next to follow the argument, in ${en(count)} parts.`,
    partShort: (frame: number, frames: number) => `part ${en(frame)}/${en(frames)}`,
    skip: "Skip",
    skipArgument: "Skip the rest of this argument",
    keys: {
      next: "Next step, or next part of an argument",
      previous: "Previous step, or previous part",
      whole: "Previous or next step, skipping the parts",
      ten: "Ten steps back or forward",
      autoplay: "Start or stop autoplay",
    },
  },
  {
    count: pt,
    steps: passos,
    explanation: "Explicação",
    start: "O início",
    stepOf: (at, length) => `Passo ${pt(at)} de ${pt(length)}`,
    stepOfShort: (at, length) => `${pt(at)} de ${pt(length)}`,
    solvers: {
      logic: "Lógica humana",
      "brute-force": "Força bruta",
      dynamic: "Dinâmico",
      smart: "Esperto",
      stack: "Pilha",
    },
    solverNotes: {
      logic:
        "Cada passo mostra onde olhar, o que há ali e o que se conclui. Nenhum é palpite. r4c5 é linha 4, coluna 5, e uma casa “vê” as que não podem repetir seu dígito, como as da sua linha, coluna e bloco.",
      "brute-force":
        "Este método tenta cada dígito na primeira casa vazia e volta atrás num beco sem saída.",
      dynamic:
        "Este método anota os candidatos, escolhe sempre a casa que tem menos e tenta só esses.",
      smart:
        "Este método preenche os únicos até onde dá e depois dá palpites nas casas com menos opções.",
      stack:
        "Este método preenche os únicos até acabarem, dá um palpite e volta a procurar únicos.",
    },
    partlyRead: {
      notice: "Este jogo só foi lido em parte.",
      tested: "Os passos usam só as regras lidas que a solução do autor cumpre.",
      untested: "Não há solução guardada para testar a leitura, e por isso nenhum passo é dado.",
    },
    looking: (found) =>
      found ? `Procurando mais: ${passos(found)} até agora…` : "Procurando o primeiro passo…",
    rows: {
      singles: (count) => `${count} únicos`,
      earlier: (count) => `${passos(count)} antes`,
      later: (count) => `mais ${passos(count)}`,
    },
    hardest: "passo mais difícil",
    replay: "Reprodução",
    scrubber: "Passo",
    first: "Voltar ao início",
    previous: "Passo anterior",
    next: "Próximo passo",
    nextShort: "Próximo",
    last: "Último passo",
    tenBack: "Voltar dez passos",
    tenOn: "Avançar dez passos",
    autoplay: "Reprodução automática",
    speed: "Velocidade",
    times: (speed) => `${pt(speed)}×`,
    stepsASecond: (speed) => `${passos(speed)} por segundo`,
    inferences: (count) => `Aperte Próximo para seguir o argumento, em ${pt(count)} partes.`,
    partShort: (frame, frames) => `parte ${pt(frame)}/${pt(frames)}`,
    skip: "Pular",
    skipArgument: "Pular o resto deste argumento",
    keys: {
      next: "Próximo passo, ou próxima parte de um argumento",
      previous: "Passo anterior, ou parte anterior",
      whole: "Passo anterior ou próximo, pulando as partes",
      ten: "Voltar ou avançar dez passos",
      autoplay: "Iniciar ou parar a reprodução automática",
    },
  },
);
