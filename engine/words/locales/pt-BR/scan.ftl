### Reading pictures.

## Why a picture was not read

scan-not-a-picture = isto não é uma imagem JPEG, PNG, WebP, GIF ou BMP
scan-format =
    { $format ->
        [JPEG-arithmetic] imagens JPEG com codificação aritmética não podem ser abertas aqui; salve como JPEG comum ou PNG
        [JPEG-hierarchical] imagens JPEG hierárquicas ou com codificação aritmética não podem ser abertas aqui; salve como JPEG comum ou PNG
        [JPEG-DNL] imagens JPEG com contagem de linhas (DNL) não podem ser abertas aqui; salve como JPEG comum ou PNG
        [JPEG-lossless] imagens JPEG sem perdas não podem ser abertas aqui; salve como JPEG comum ou PNG
        [JPEG-12-bit] imagens JPEG de 12 bits não podem ser abertas aqui; salve como JPEG comum ou PNG
       *[other] imagens { $format } não podem ser abertas aqui; salve como JPEG comum ou PNG
    }
scan-damaged = o arquivo da imagem está danificado ou incompleto
scan-too-long = o arquivo da imagem passa do limite de { $limit } MB
scan-too-large = a imagem tem { $width }x{ $height }, acima do limite de { $limit } megapixels
scan-too-costly = a imagem é grande demais: abri-la passaria do limite de { $limit } MB de memória; salve com menos pixels
scan-pixels = { $length } bytes não são os pixels RGBA de uma imagem { $width }x{ $height }
scan-corners = os quatro cantos não contornam uma grade na imagem
scan-no-grid = nenhuma grade de Sudoku foi encontrada na imagem
scan-other-size = a grade da imagem não é uma 4x4, 6x6, 9x9, 12x12 ou 16x16 inteira
scan-no-such-grid = não há grade { $asked }: a imagem tem { $found }

## What to know before trusting a scan

scan-doubtful = confira { COMMAS($cells) }
scan-mistakes = o jogador errou em { COMMAS($digits) }; nenhuma resposta se apoia nisso
-scan-digit = { $cell }={ $symbol }
scan-variant = é um killer ou outra variante, de que só os dígitos são lidos
scan-not-unique = as pistas não têm solução única: uma pode estar mal lida, ou é uma variante, cujas regras não são lidas
scan-tall-boxes = seus blocos têm { $rows } linhas por { $columns } colunas
scan-several-grids = esta é uma das { $grids } grades da imagem
