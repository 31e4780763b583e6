"""Hot reload: putting a new version of a cart into a running game.

The top level of each version is run aside (`cold_start`), and what differs between the two
results is merged into the game (`merge`). Every closure that the game holds gets the new code of
its function (`counterparts`, `closures`). Whatever that leaves unapplied is listed.
"""
