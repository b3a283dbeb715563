### Errors of the JavaScript package and of the page's engine. A function that takes no language throws in English.

## An argument that cannot be read. $what names it, and $cause is one of the messages after it

js-bad =
    { $what ->
        [options] opções inválidas: { $cause }
        [puzzle] jogo inválido: { $cause }
        [language] idioma inválido: { $cause }
        [format] formato inválido: { $cause }
        [technique] técnica inválida: { $cause }
        [move] jogada inválida: { $cause }
        [scene] cena inválida: { $cause }
        [theme] tema inválido: { $cause }
       *[picture] imagem inválida: { $cause }
    }
js-in-field = `{ $field }`: { $cause }
js-expected =
    { $found ->
        [none] esperava-se { $wanted }
       *[other] esperava-se { $wanted }, e não { $found }
    }
-js-byte = um número inteiro de 0 a 255
-js-count = um número inteiro, de 0 em diante e não grande demais
-js-integer = um número inteiro
-js-number = um número
-js-list = uma lista
-js-object = um objeto
-js-name = um nome
-js-text = um texto
-js-boolean = um booleano
-js-function = uma função
js-list-for-object = esperava-se um objeto, e não uma lista
js-wrong-type = o tipo está errado
js-too-large = o número é grande demais
js-missing-field = falta o campo { $field }
js-unknown-name = nome desconhecido { $name }; esperava-se um destes: { COMMAS($choices) }
js-unknown-option = `{ $key }` não é uma opção aqui; as opções são { COMMAS($known) }
js-grid-beside-corners = `grid` não tem efeito junto de `corners`
js-not-json = não é JSON
-js-verbatim = { $words }

## Other refusals

js-unreadable-argument =
    { $fault ->
        [values] não é possível ler o argumento { $place }: ele contém mais de { $detail } valores
        [items] não é possível ler o argumento { $place }: uma lista tem mais de { $detail } itens
        [error] não é possível ler o argumento { $place }: { $detail }
       *[other] não é possível ler o argumento { $place }
    }
js-not-a-trace = isto não é um registro de passos: { $cause }
js-not-a-puzzle = o jogo deve ser um texto, ou um objeto com o campo `puzzle`
js-not-an-input = a entrada deve ser um texto ou um Uint8Array
js-not-a-picture = a imagem deve ser os bytes de um arquivo, ou `data` em RGBA com `width` e `height`
js-not-a-cell = a casa deve ser um nome como r4c5, ou um índice de 0 a { $last }
js-not-whole =
    { $what ->
        [limit] o limite deve ser um número inteiro, de 0 em diante
        [budget] o limite de trabalho deve ser um número inteiro, de 0 em diante
        [count] a quantidade deve ser um número inteiro, de 0 em diante
        [seed] a semente deve ser um número inteiro, de 0 em diante
        [step] o passo deve ser um número inteiro, de 0 em diante
       *[size] o tamanho deve ser um número inteiro, de 0 em diante
    }
js-count-too-large = a quantidade pode ser no máximo { $most }
js-no-example = não há exemplo de { $technique }
js-logic-does-not-search = `logic` não faz busca; peça seus passos um a um
js-listener-threw = `onWarning` lançou um erro
