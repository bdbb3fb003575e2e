"""Pages that need no server: printables, and the table offline."""
