copy = Copiar como imagem
states =
    .drawing = Desenhando a imagem…
    .copied = Imagem copiada.
    .saved = Este navegador não deixou copiar a imagem, então ela foi baixada.
    .failed = Não foi possível desenhar a imagem. Verifique a conexão e tente de novo.
