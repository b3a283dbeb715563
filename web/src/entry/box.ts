/** The longest text that is put in the text box; a longer one would stall the page. */
export const BOX_LIMIT = 50_000;
