publish-sudoku =
    { $has_regions ->
        [true] Preencha a grade com os dígitos de 1 a { $size }, sem repetir nenhum em uma linha, coluna ou região entre linhas grossas.
       *[false] Preencha a grade com os dígitos de 1 a { $size }, sem repetir nenhum em uma linha ou coluna.
    }
publish-rule = { $name }: { $rule }
publish-fog = A névoa esconde parte da grade. Dígitos corretos a dissipam.

publish-no-solution = o link não traz solução para conferir, pois não se sabe se o jogo tem exatamente uma
publish-cramped = lá, os desenhos a mais de meia casa do tabuleiro ficarão mais perto dele
publish-too-long = o jogo tem desenhos demais para um link; `fpuzzles` consegue guardá-lo
