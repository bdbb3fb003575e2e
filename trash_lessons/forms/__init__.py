"""The teacher's forms. Each draws a `Sheet` as plain parts, and answers an event with the next."""
