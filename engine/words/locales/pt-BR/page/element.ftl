rules = Regras
shortfall =
    .multiple = A lógica não vai além: daqui em diante, há várias soluções possíveis.
    .unread = Nenhum outro passo foi encontrado. O próximo pode depender de uma regra que não foi lida.
    .budget = Os passos param aqui, antes de o jogo ser resolvido.
empty = Não há nada para mostrar: esta reprodução não tem o atributo packed, src, trace nem puzzle.
not-fetched = { $address } respondeu { $status }
unreachable = Não foi possível buscar { $address }. Uma página aberta como arquivo não pode buscar nada: ponha o registro dentro do elemento.
damaged = O atributo packed foi cortado ou alterado. Copie o código de novo em Compartilhar.
needs-engine =
    .puzzle = Este script só reproduz passos guardados. Copie o código em Compartilhar ou carregue whydoku/element, que explica um jogo.
    .layout = Este registro não tem um layout para desenhar o tabuleiro. Gere-o de novo com whydoku explain, em JSON não compacto, ou carregue whydoku/element.
not-a-trace =
    .json = não é um registro: não é um único valor JSON
    .whole = não é um registro: esperava-se { $expected }, mas há { $found }
    .field = não é um registro: { $field }: esperava-se { $expected }, mas há { $found }
    .length = não é um registro: puzzle: o número de células deveria ser { $expected }, mas é { $found }
    .newer = não é um registro: version: é de um Whydoku mais novo
    .undrawable = não é um registro: não é possível desenhá-lo: { $cause }
not-a-count =
    .step = { $name }="{ $value }" deve ser um número inteiro ou last.
    .frame = { $name }="{ $value }" deve ser um número inteiro.
not-a-choice = { $name }="{ $value }" deve ser { OR($options) }.
out-of-range = { $name }="{ $value }" deve estar entre { $least } e { $most }.
backwards = O passo em “from” vem depois do passo em “to”.
