not-copied = O navegador não deixou copiar. O texto está selecionado: copie-o dali.
copy = Copiar
copied = Copiado.
close = Fechar
cancel = Cancelar
more-room = Abrir espaço para o texto
run-in = { $name }.
