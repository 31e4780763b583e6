"""The code editor: one widget, which is the first of the editors and the debugger's source view."""
