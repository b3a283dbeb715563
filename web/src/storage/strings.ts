import { counted, defineStrings } from "../i18n";
import type { Tally } from "./backup";

export const useStorageText = defineStrings(
  {
    savedGames: "Saved games",
    noGames: "None yet. A game is saved from its first move or hint.",
    solved: "solved",
    current: "open now",
    open: "Open",
    older: "Show older games",
    delete: "Delete",
    reallyDelete: "Really delete?",
    download: "Download",
    exportAll: "Export all",
    importFile: "Import…",
    whyExport: "A browser may clear these games if you stay away. A file keeps them.",
    imported: ({ added, updated, known, damaged }: Tally) =>
      `${counted(added, "game", "games")} added.${updated ? ` Brought up to date: ${updated}.` : ""}${known ? ` Already here: ${known}.` : ""}${damaged ? ` Damaged, and left out: ${damaged}.` : ""}`,
    notImported: {
      foreign: "That is not a file of games exported from Whydoku.",
      newer: "That file is from a newer Whydoku. Update the page to import it.",
    },
    unreadable: {
      damaged: "A damaged game",
      newer: "A game saved by a newer Whydoku",
    },
    notices: {
      blocked:
        "This browser does not let the page save anything. Your work lasts until the tab is closed or reloaded; Share gives you a link to keep.",
      full: "The browser’s storage is full, so new changes last only while this tab is open. What was saved before is safe. Deleting a saved game in Play makes room.",
      damaged:
        "A saved game is damaged and cannot be opened. It has been left as it is, under Saved games in Play. The others are safe.",
      newer:
        "A game was saved by a newer Whydoku, and has been left as it is. Update the page to open it.",
    },
    updated: "A new version is ready.",
    update: "Update",
  },
  {
    savedGames: "Jogos salvos",
    noGames: "Nenhum ainda. Um jogo é salvo a partir da primeira jogada ou dica.",
    solved: "resolvido",
    current: "aberto agora",
    open: "Abrir",
    older: "Mostrar jogos mais antigos",
    delete: "Excluir",
    reallyDelete: "Excluir mesmo?",
    download: "Baixar",
    exportAll: "Exportar todos",
    importFile: "Importar…",
    whyExport: "O navegador pode apagar estes jogos se você ficar longe. Um arquivo os guarda.",
    imported: ({ added, updated, known, damaged }) =>
      `${counted(added, "jogo adicionado", "jogos adicionados")}.${updated ? ` Atualizados: ${updated}.` : ""}${known ? ` Já estavam aqui: ${known}.` : ""}${damaged ? ` Danificados, e deixados de fora: ${damaged}.` : ""}`,
    notImported: {
      foreign: "Este não é um arquivo de jogos exportado do Whydoku.",
      newer: "Este arquivo é de um Whydoku mais novo. Atualize a página para importá-lo.",
    },
    unreadable: {
      damaged: "Um jogo danificado",
      newer: "Um jogo salvo por um Whydoku mais novo",
    },
    notices: {
      blocked:
        "Este navegador não deixa a página salvar nada. Seu trabalho dura até a aba ser fechada ou recarregada; Compartilhar dá um link para guardar.",
      full: "O armazenamento do navegador está cheio, e as novas mudanças só duram enquanto esta aba estiver aberta. O que já foi salvo está seguro. Excluir um jogo salvo em Jogar libera espaço.",
      damaged:
        "Um jogo salvo está danificado e não pode ser aberto. Ele ficou como estava, em Jogos salvos, na tela Jogar. Os outros estão seguros.",
      newer:
        "Um jogo foi salvo por um Whydoku mais novo e ficou como estava. Atualize a página para abri-lo.",
    },
    updated: "Há uma nova versão.",
    update: "Atualizar",
  },
);
