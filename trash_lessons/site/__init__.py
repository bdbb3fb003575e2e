"""The static site: every page on a plain link, with no server. docs/site.md describes it."""
