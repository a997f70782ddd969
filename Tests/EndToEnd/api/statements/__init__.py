"""Bank statements in every format, as banks write them and as people save them."""
