"""The card table: a controller that answers requests with scenes, and its anywidget shell."""
