"""The package, its proxies and a fresh clone, as an operator meets them."""
