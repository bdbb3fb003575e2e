"""All about a class, with no widget: its tries, their patterns, the grid, rosters and the file."""
