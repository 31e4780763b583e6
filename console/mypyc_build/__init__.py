"""What the two mypyc builds share: the install's (setup.py), and the web runtime's."""
