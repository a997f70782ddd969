"""The club's own books: its report, its register of people, and the files that it hands out."""
