import { counted, defineStrings } from "../i18n";

export const useScanText = defineStrings(
  {
    title: "Read from a picture",
    reading: "Reading the picture…",
    result: "What was read",
    board: "The picture, with the digits read",
    unchanged: "Your board is as it was.",
    retake: "Take another",
    openAnother: "Open another",
    allClear: (givens: number, placed: number) =>
      `${counted(givens, "given", "givens")}${placed ? ` and ${placed} of yours` : ""}. If a digit is wrong, pick its cell and mend it.`,
    check: (count: number, names: string) =>
      `Check ${counted(count, "marked cell", "marked cells")}: ${names}. Press the right digit.`,
    none: "No solution. A given may be misread, a digit of yours taken for a given, or the boxes irregular.",
    multiple:
      "Several solutions. A given may be missing, or it is a variant, whose rules are not read.",
    unknown:
      "Only the digits were read, not the cages, regions or other drawings of a killer or other variant. So its solution is unknown.",
    hint: "Get a hint",
    edit: "Open in Enter",
    given: "Given",
    givenHelp: "The digit is a printed given, and not yours",
    erase: "Empty",
    keypad: "Digits",
    more: "More",
    corners: "Adjust the corners",
    otherGrid: "Pick another grid",
    noGrid: "No Sudoku grid was found. Drag the four corners onto one, or try another picture.",
    drag: "Drag the corners onto the grid's.",
    dragOrPick: "Pick a grid, or drag the corners onto one.",
    corner: (number: number) => `Corner ${number}; the arrow keys move it`,
    grid: (number: number) => `Grid ${number}`,
    size: "Size",
    anySize: "Any size",
    readHere: "Read this grid",
    back: "Back",
  },
  {
    title: "Ler de uma imagem",
    reading: "Lendo a imagem…",
    result: "O que foi lido",
    board: "A imagem, com os dígitos lidos",
    unchanged: "Seu tabuleiro continua como estava.",
    retake: "Tirar outra",
    openAnother: "Abrir outra",
    allClear: (givens, placed) =>
      `${counted(givens, "pista", "pistas")}${placed ? ` e ${counted(placed, "dígito seu", "dígitos seus")}` : ""}. Se algum estiver errado, escolha a casa e corrija.`,
    check: (count, names) =>
      `Confira ${counted(count, "casa marcada", "casas marcadas")}: ${names}. Aperte o dígito certo.`,
    none: "Sem solução. Pode haver pista mal lida, dígito seu tomado por pista, ou blocos irregulares.",
    multiple:
      "Várias soluções. Pode faltar uma pista, ou é uma variante, cujas regras não são lidas.",
    unknown:
      "Só os dígitos foram lidos, e não as gaiolas, regiões ou outros desenhos de um killer ou outra variante. A solução é desconhecida.",
    hint: "Pedir uma dica",
    edit: "Abrir em Digitar",
    given: "Pista",
    givenHelp: "O dígito é uma pista impressa, e não seu",
    erase: "Vazia",
    keypad: "Dígitos",
    more: "Mais",
    corners: "Ajustar os cantos",
    otherGrid: "Escolher outra grade",
    noGrid:
      "Nenhuma grade de Sudoku foi encontrada. Arraste os quatro cantos até uma, ou tente outra imagem.",
    drag: "Arraste os cantos até os da grade.",
    dragOrPick: "Escolha uma grade, ou arraste os cantos até uma.",
    corner: (number) => `Canto ${number}; as setas o movem`,
    grid: (number) => `Grade ${number}`,
    size: "Tamanho",
    anySize: "Qualquer",
    readHere: "Ler esta grade",
    back: "Voltar",
  },
);
