"""A cart's only way to the computer: the sandbox, saved data, atomic files and the cache."""
