"""The logic of the code editor: text, cursor, search, structure and checks. It draws nothing."""
