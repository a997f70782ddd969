"""What the end-to-end tests share: the binary, its databases, an API client and bank statements."""
