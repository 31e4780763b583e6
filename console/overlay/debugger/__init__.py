"""The debugger: its panel, and its pages, one to a file."""

# Each is a module here with a class named after it, as `memory.MemoryPage`. They are only names so
# that the command line can offer them without importing numpy.
PAGES = ("memory", "sprites", "map", "sound", "cpu", "draws", "watch", "lua")
