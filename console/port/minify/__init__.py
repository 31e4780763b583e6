"""Making a cart's code smaller with shrinko8, and proving that it still plays alike."""
