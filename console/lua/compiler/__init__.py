"""From text to bytecode."""
