"""The rules of Trash: `rounds.start(setup)` and `turn.play(position, move)` give steps.

The engine is pure: frozen values, no I/O, no global random state and no sentences.
"""
