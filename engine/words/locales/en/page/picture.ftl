### Copy as picture.

copy = Copy as picture
states =
    .drawing = Drawing the picture…
    .copied = Picture copied.
    .saved = This browser would not copy the picture, so it was downloaded.
    .failed = The picture could not be drawn. Check the connection and try again.
