### Reading pictures.

## Why a picture was not read

scan-not-a-picture = this is not a JPEG, PNG, WebP, GIF or BMP picture
scan-format =
    { $format ->
        [JPEG-arithmetic] arithmetic-coded JPEG pictures cannot be decoded here; save it as a plain JPEG or PNG
        [JPEG-hierarchical] hierarchical or arithmetic-coded JPEG pictures cannot be decoded here; save it as a plain JPEG or PNG
        [JPEG-DNL] line-counted (DNL) JPEG pictures cannot be decoded here; save it as a plain JPEG or PNG
        [JPEG-lossless] lossless JPEG pictures cannot be decoded here; save it as a plain JPEG or PNG
        [JPEG-12-bit] 12-bit JPEG pictures cannot be decoded here; save it as a plain JPEG or PNG
       *[other] { $format } pictures cannot be decoded here; save it as a plain JPEG or PNG
    }
scan-damaged = the picture's file is damaged or cut short
scan-too-long = the picture's file is over the limit of { $limit } MB
scan-too-large = the picture is { $width }x{ $height }, over the limit of { $limit } megapixels
scan-too-costly = the picture is too large: decoding it would pass the limit of { $limit } MB of memory; save it with fewer pixels
scan-pixels = { $length } bytes are not the RGBA pixels of a { $width }x{ $height } picture
scan-corners = the four corners do not go around a grid in the picture
scan-no-grid = no Sudoku grid was found in the picture
scan-other-size = the grid in the picture is not a whole 4x4, 6x6, 9x9, 12x12 or 16x16
scan-no-such-grid = there is no grid { $asked }: the picture has { $found }

## What to know before trusting a scan

scan-doubtful = check { COMMAS($cells) }
scan-mistakes = the player went wrong at { COMMAS($digits) }; no answer rests on that
-scan-digit = { $cell }={ $symbol }
scan-variant = it is a killer or other variant, of which only the digits are read
scan-not-unique = the givens have no single solution: one may be misread, or it is a variant, whose rules are not read
scan-tall-boxes = its boxes are { $rows } rows by { $columns } columns
scan-several-grids = this is one of { $grids } grids in the picture
