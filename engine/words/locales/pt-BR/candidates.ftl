## whydoku candidates

help-candidates = Mostra os dígitos que cada casa tem em alguma solução
help-candidates-notes = Uma casa que fica com um só dígito está determinada: todas as soluções têm esse dígito ali.
help-candidates-json = Um objeto JSON por jogo: seu `puzzle`, os `candidates` de cada casa, `complete` e, até lá, o que está `undecided`
help-candidates-budget = O trabalho permitido por jogo; dez milhões são cerca de um segundo
candidates-none = Não há solução, então nenhuma casa tem dígito.
candidates-all-fixed = Todas as casas estão determinadas: há exatamente uma solução.
candidates-fixed = Casas vazias que são iguais em todas as soluções: { $fixed } de { $empty }.
candidates-undecided = O limite de trabalho acabou. Cada candidato mostrado está em alguma solução, e outros também podem estar. Ainda por decidir: { $count }.
