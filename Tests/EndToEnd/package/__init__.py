"""The package, the nginx example and a fresh clone, as an operator meets them."""
