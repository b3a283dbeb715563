### Reading and writing files. A $line is a line of the file, and a $text is quoted from it or names a program.

## Records that cannot be read

read-cells =
    { $found ->
        [1] a linha { $line } tem { $found } casa; um { $size }x{ $size } precisa de { $cells }
       *[other] a linha { $line } tem { $found } casas; um { $size }x{ $size } precisa de { $cells }
    }
read-row-cells =
    { $found ->
        [1] a linha { $line } tem { $found } casa; uma linha de um { $size }x{ $size } precisa de { $size }
       *[other] a linha { $line } tem { $found } casas; uma linha de um { $size }x{ $size } precisa de { $size }
    }
read-places = a linha { $line } tem { $found } símbolos; um Sukaku { $size }x{ $size } precisa de { $places }
read-rows =
    { $found ->
        [1] a grade na linha { $line } tem { $found } linha; um { $size }x{ $size } precisa de { $size }
       *[other] a grade na linha { $line } tem { $found } linhas; um { $size }x{ $size } precisa de { $size }
    }
read-symbol = a linha { $line } tem "{ $text }" em { $cell }, que não é dígito de um { $size }x{ $size } nem casa vazia
read-candidate = a linha { $line } tem "{ $text }", que não indica um candidato do tabuleiro
read-size = o jogo na linha { $line } é { $found }x{ $found }, e não { $size }x{ $size }
read-ambiguous-size = as dezesseis linhas a partir da linha { $line } podem ser um 16x16 ou dezesseis 4x4; escolha o tamanho (--size 16 ou --size 4)
read-ambiguous-edges = células vazias escondem as bordas da grade na linha { $line }; deixe só as casas da grade, ou escreva 0 nas vazias
read-rounded = a linha { $line } tem { $text }: uma planilha tomou o jogo por um número e o arredondou; importe essa coluna como texto
read-not-a-puzzle = a linha { $line } não contém um jogo: "{ $text }"
read-unknown-rule = o jogo na linha { $line } tem uma regra desconhecida: "{ $text }"
read-other-program = o link na linha { $line } é do { $text }, cujos jogos não são lidos
read-not-square = o tabuleiro na linha { $line } tem { $rows } linhas e { $width } colunas; só tabuleiros quadrados são aceitos
read-no-row-rule = o jogo na linha { $line } deixa dígitos se repetirem em uma linha ou coluna, o que não é aceito
read-overlapping = o jogo na linha { $line } é um Samurai ou outro conjunto de grades sobrepostas, o que não é aceito
read-late-rules = a linha { $line } fala de regras sem as quais o jogo acima foi tomado: "{ $text }"; ponha-as antes dele
read-rules = linha { $line }: { $fault }
read-unsupported-size = o jogo na linha { $line } é { $found }x{ $found }, um tamanho que não é aceito; use 4, 6, 8, 9, 10, 12 ou 16
read-not-a-row = a linha { $line } parece parte de uma grade, mas não dá para separar suas casas: "{ $text }"
read-damaged = o jogo no formato { $text } na linha { $line } está danificado ou incompleto
read-unknown-form = o link na linha { $line } está compactado como "{ $text }", o que não é aceito
read-stock-shape = o link na linha { $line } só indica as regiões como a forma "{ $text }"; use um link com jigmap, ou um compactado
read-only-an-id = a linha { $line } só dá o nome de um jogo, e não o contém; abra-o lá e copie o link longo ou o código completo
read-short-link = a linha { $line } é um link curto, que só dá o nome de um jogo; abra { $address } e use o texto de lá no lugar do link
read-unpacks-too-large = o link na linha { $line } fica grande demais ao ser descompactado: o limite é de { $limit } caracteres
read-bad-json = o JSON está malformado ou incompleto na linha { $line }
read-unclosed-tag = a tag XML na linha { $line } não é fechada
read-no-puzzle = nenhum jogo foi encontrado a partir da linha { $line }; use uma linha de casas (81 para um 9x9) ou uma grade, com . ou 0 nas vazias
read-second-puzzle = um segundo jogo começa na linha { $line }; só um era esperado
read-line-too-long = a linha { $line } é longa demais: o limite é { $limit } MiB
read-input-too-long = o arquivo é grande demais: o limite é { $limit } MiB, mas a linha de comando lê qualquer tamanho
read-too-many-records = o arquivo tem registros demais: o limite é { $limit }, mas a linha de comando lê qualquer quantidade
read-not-text = a linha { $line } tem dados binários, ou texto que não está em UTF-8; salve textos como UTF-8 e planilhas como CSV, e extraia arquivos compactados

## Boxes that a reader cannot use

boxes-make-no-board = blocos de { $rows }x{ $columns } não formam um tabuleiro: precisam de 2 ou mais linhas e colunas, e de no máximo 16 casas
boxes-make-other-size = blocos de { $rows }x{ $columns } não formam um { $size }x{ $size }

## Writing

write-variant = o jogo é uma variante, e `{ $format }` não guarda suas regras; `fpuzzles` guarda
write-partly-read = o jogo só foi lido em parte, e `{ $format }` não tem como dizer isso; `fpuzzles` tem

## Warnings about a puzzle

warnings = { SEMICOLONS($warnings) }
warning-from-zero = seus dígitos começam em 0, e são lidos com um a mais
warning-tall-boxes = não tem solução com blocos largos, e tem exatamente uma com blocos altos (--box { $rows }x{ $columns })
warning-hidden-boxes = este formato não mostra seus blocos altos; leia-o de volta com --box { $rows }x{ $columns }
warning-only-nine = o { $program } não vai abri-lo, pois só aceita jogos 9x9
