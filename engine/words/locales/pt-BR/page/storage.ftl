saved-games = Jogos salvos
no-games = Nenhum ainda. Um jogo é salvo a partir da primeira jogada ou dica.
classic = Clássico
rules = { COMMAS($names) }
partly-read = Regras lidas só em parte
solved = resolvido
current = aberto agora
open = Abrir
older = Mostrar jogos mais antigos
delete = Excluir
really-delete = Excluir mesmo?
download = Baixar
export-all = Exportar todos
import-file = Importar…
why-export = O navegador pode apagar seus jogos e seu progresso se você ficar longe. Um arquivo os guarda.
imported =
    .added =
        { $count ->
            [1] { $count } jogo adicionado.
           *[other] { $count } jogos adicionados.
        }
    .updated = Atualizados: { $count }.
    .lessons = Lições que avançaram: { $count }.
    .known = Já estavam aqui: { $count }.
    .damaged = Danificados, e deixados de fora: { $count }.
not-imported =
    .foreign = Este não é um arquivo de jogos exportado do Whydoku.
    .newer = Este arquivo é de um Whydoku mais novo. Atualize a página para importá-lo.
unreadable =
    .damaged = Um jogo danificado
    .newer = Um jogo salvo por um Whydoku mais novo
notices =
    .blocked = Este navegador não deixa a página salvar nada. Seu trabalho dura até a aba ser fechada ou recarregada; Compartilhar dá um link para guardar.
    .full = O armazenamento do navegador está cheio, e as novas mudanças só duram enquanto esta aba estiver aberta. O que já foi salvo está seguro. Excluir um jogo salvo em Jogar libera espaço.
    .damaged = Um jogo salvo está danificado e não pode ser aberto. Ele ficou como estava, em Jogos salvos, na tela Jogar. Os outros estão seguros.
    .newer = Um jogo foi salvo por um Whydoku mais novo e ficou como estava. Atualize a página para abri-lo.
updated = Há uma nova versão.
update = Atualizar
